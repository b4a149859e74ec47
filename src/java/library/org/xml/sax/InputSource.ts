import { defineClass } from '../../../../runtime/classes.ts';
import { InputStream } from '../../../io/InputStream.ts';
import { Reader } from '../../../io/Reader.ts';

export class InputSource {
  static {
    defineClass(this, 'org.xml.sax.InputSource');
  }

  #source: Reader | InputStream | string | null;

  constructor(source: Reader | InputStream | string | null = null) {
    this.#source = source;
  }

  getCharacterStream(): Reader | null {
    return this.#source instanceof Reader ? this.#source : null;
  }

  setCharacterStream(reader: Reader): void {
    this.#source = reader;
  }

  getByteStream(): InputStream | null {
    return this.#source instanceof InputStream ? this.#source : null;
  }

  setByteStream(stream: InputStream): void {
    this.#source = stream;
  }

  getSystemId(): string | null {
    return typeof this.#source === 'string' ? this.#source : null;
  }
}
