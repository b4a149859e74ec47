import { defineClass } from '../../runtime/classes.ts';
import { writeOne } from './hooks.ts';
import { OutputStream } from './OutputStream.ts';

/** As in Java, arrays pass through `write` a byte at a time unless a subclass does better. */
export class FilterOutputStream extends OutputStream {
  static {
    defineClass(this, 'java.io.FilterOutputStream');
  }

  #closed = false;

  constructor(protected out: OutputStream) {
    super();
  }

  override [writeOne](byte: number): void {
    this.out.write(byte);
  }

  override flush(): void {
    this.out.flush();
  }

  override close(): void {
    if (this.#closed) return;
    this.#closed = true;
    try {
      this.flush();
    } finally {
      this.out.close();
    }
  }
}
