import { defineInterface } from '../../../../runtime/classes.ts';
import type { InputSource } from './InputSource.ts';

export abstract class Attributes {
  static {
    defineInterface(this, 'org.xml.sax.Attributes');
  }

  abstract getLength(): number;
  abstract getIndex(name: string): number;
  abstract getQName(index: number): string | null;
  abstract getLocalName(index: number): string | null;
  abstract getValue(which: string | number): string | null;
}

export abstract class ContentHandler {
  static {
    defineInterface(this, 'org.xml.sax.ContentHandler');
  }

  abstract startDocument(): void;
  abstract endDocument(): void;
  abstract startElement(uri: string, localName: string, name: string, attributes: Attributes): void;
  abstract endElement(uri: string, localName: string, name: string): void;
  abstract characters(units: Uint16Array, start: number, length: number): void;
}

export abstract class XMLReader {
  static {
    defineInterface(this, 'org.xml.sax.XMLReader');
  }

  abstract setContentHandler(handler: ContentHandler): void;
  abstract getContentHandler(): ContentHandler | null;
  abstract parse(source: InputSource | string): void;
}
