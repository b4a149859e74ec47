import { defineClass } from '../../../../runtime/classes.ts';
import { Exception } from '../../../lang/exceptions.ts';

export class SAXException extends Exception {
  static {
    defineClass(this, 'org.xml.sax.SAXException');
  }
}

export class SAXParseException extends SAXException {
  static {
    defineClass(this, 'org.xml.sax.SAXParseException');
  }

  readonly #line: number;
  readonly #column: number;

  constructor(message: string, _publicId: string | null, _systemId: string | null, line = -1, column = -1) {
    super(message);
    this.#line = line;
    this.#column = column;
  }

  getLineNumber(): number {
    return this.#line;
  }

  getColumnNumber(): number {
    return this.#column;
  }

  override toString(): string {
    return `org.xml.sax.SAXParseException; lineNumber: ${this.#line}; columnNumber: ${this.#column}; ${this.getMessage()}`;
  }
}
