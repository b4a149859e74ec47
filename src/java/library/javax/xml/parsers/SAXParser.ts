import { defineClass } from '../../../../runtime/classes.ts';
import { Exception } from '../../../lang/exceptions.ts';
import type { ContentHandler, XMLReader } from '../../../org/xml/sax/interfaces.ts';
import { EventReader } from './EventReader.ts';
import type { XmlSource } from './readDocument.ts';

export class SAXParser {
  static {
    defineClass(this, 'javax.xml.parsers.SAXParser');
  }

  readonly #reader = new EventReader();

  getXMLReader(): XMLReader {
    return this.#reader;
  }

  parse(source: XmlSource, handler: ContentHandler): void {
    this.#reader.setContentHandler(handler);
    this.#reader.parse(source);
  }
}

export class SAXParserFactory {
  static {
    defineClass(this, 'javax.xml.parsers.SAXParserFactory');
  }

  static newInstance(): SAXParserFactory {
    return new SAXParserFactory();
  }

  /** Features turn off DTDs and external entities, which this parser never reads. */
  setFeature(_name: string, _isOn: boolean): void {}

  newSAXParser(): SAXParser {
    return new SAXParser();
  }
}

export class ParserConfigurationException extends Exception {
  static {
    defineClass(this, 'javax.xml.parsers.ParserConfigurationException');
  }
}
