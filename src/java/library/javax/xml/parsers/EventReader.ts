import { XmlElement, XmlText } from '@rgrove/parse-xml';
import { defineClass } from '../../../../runtime/classes.ts';
import { JavaString } from '../../../lang/JavaString.ts';
import { Attributes, type ContentHandler, XMLReader } from '../../../org/xml/sax/interfaces.ts';
import { readDocument, type XmlSource } from './readDocument.ts';

/** Parses the whole document before the first event, and knows nothing of namespaces or a DTD's entities. */
export class EventReader extends XMLReader {
  static {
    defineClass(this, 'com.sun.org.apache.xerces.internal.parsers.SAXParser');
  }

  #handler: ContentHandler | null = null;

  setContentHandler(handler: ContentHandler): void {
    this.#handler = handler;
  }

  getContentHandler(): ContentHandler | null {
    return this.#handler;
  }

  parse(source: XmlSource): void {
    const root = readDocument(source).root!;
    if (!this.#handler) return;
    this.#handler.startDocument();
    report(root, this.#handler);
    this.#handler.endDocument();
  }
}

function report({ name, attributes, children }: XmlElement, handler: ContentHandler): void {
  handler.startElement('', '', name, new AttributeList(Object.entries(attributes)));
  for (const child of children) {
    if (child instanceof XmlElement) report(child, handler);
    else if (child instanceof XmlText) handler.characters(JavaString.toCharArray(child.text), 0, child.text.length);
  }
  handler.endElement('', '', name);
}

class AttributeList extends Attributes {
  static {
    defineClass(this, 'com.sun.org.apache.xerces.internal.parsers.AbstractSAXParser$AttributesProxy');
  }

  readonly #pairs: readonly [name: string, value: string][];

  constructor(pairs: readonly [string, string][]) {
    super();
    this.#pairs = pairs;
  }

  getLength(): number {
    return this.#pairs.length;
  }

  getIndex(name: string): number {
    return this.#pairs.findIndex(([other]) => other === name);
  }

  getQName(index: number): string | null {
    return this.#pairs[index]?.[0] ?? null;
  }

  getLocalName(index: number): string | null {
    return this.getQName(index);
  }

  getValue(which: string | number): string | null {
    return this.#pairs[typeof which === 'string' ? this.getIndex(which) : which]?.[1] ?? null;
  }
}
