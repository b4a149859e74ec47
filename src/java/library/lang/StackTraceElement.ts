import { defineClass } from '../../runtime/classes.ts';
import { hashOfString } from '../../runtime/objects.ts';

/** One line of a stack trace. */
export class StackTraceElement {
  static {
    defineClass(this, 'java.lang.StackTraceElement');
  }

  readonly #className: string;
  readonly #method: string;
  readonly #file: string | null;
  readonly #line: number;

  constructor(className: string, method: string, file: string | null, line: number) {
    this.#className = className;
    this.#method = method;
    this.#file = file;
    this.#line = line;
  }

  getClassName(): string {
    return this.#className;
  }

  getMethodName(): string {
    return this.#method;
  }

  getFileName(): string | null {
    return this.#file;
  }

  getLineNumber(): number {
    return this.#line;
  }

  isNativeMethod(): boolean {
    return this.#line === -2;
  }

  equals(other: unknown): boolean {
    return other instanceof StackTraceElement && other.toString() === this.toString();
  }

  hashCode(): number {
    return hashOfString(this.toString());
  }

  toString(): string {
    const place = this.#file === null || this.#line < 0 ? this.#file : `${this.#file}:${this.#line}`;
    return `${this.#className}.${this.#method}(${place ?? 'Unknown Source'})`;
  }
}
