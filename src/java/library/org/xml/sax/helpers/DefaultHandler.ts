import { defineClass } from '../../../../../runtime/classes.ts';
import { type Attributes, ContentHandler } from '../interfaces.ts';

/** Ignores every event, so that a subclass need override only those that it wants. */
export class DefaultHandler extends ContentHandler {
  static {
    defineClass(this, 'org.xml.sax.helpers.DefaultHandler');
  }

  startDocument(): void {}
  endDocument(): void {}
  startElement(_uri: string, _localName: string, _name: string, _attributes: Attributes): void {}
  endElement(_uri: string, _localName: string, _name: string): void {}
  characters(_units: Uint16Array, _start: number, _length: number): void {}
}
