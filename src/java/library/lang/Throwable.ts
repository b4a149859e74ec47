import { host } from '../../../platform/remote.ts';
import { toBytes } from '../../../platform/bytes.ts';
import { defineClass } from '../../runtime/classes.ts';
import { classOf, nameOfClass } from '../../runtime/objects.ts';
import { type Frame, framesOf } from '../../runtime/stackFrames.ts';

export class Throwable extends Error {
  static {
    defineClass(this, 'java.lang.Throwable');
  }

  #message: string | null;
  #cause: Throwable | null;

  constructor(message: string | Throwable | null = null, cause: Throwable | null = null) {
    const text = message instanceof Throwable ? message.toString() : message;
    super(text ?? undefined);
    this.#message = text;
    this.#cause = message instanceof Throwable ? message : cause;
  }

  getMessage(): string | null {
    return this.#message;
  }

  getLocalizedMessage(): string | null {
    return this.getMessage();
  }

  getCause(): Throwable | null {
    return this.#cause;
  }

  initCause(cause: Throwable | null): this {
    this.#cause = cause;
    return this;
  }

  override toString(): string {
    const name = nameOfClass(classOf(this));
    const message = this.getLocalizedMessage();
    return message === null ? name : `${name}: ${message}`;
  }

  printStackTrace(): void {
    host().print(2, toBytes(describeThrown(this)));
  }
}

/** What `printStackTrace` prints, for anything that code can throw. Ends in a newline. */
export function describeThrown(thrown: unknown): string {
  const frames = thrown instanceof Error ? framesOf(thrown) : [];
  const line = ({ className, method, file, line }: Frame): string => `\tat ${className}.${method}(${file}:${line})\n`;
  const cause = thrown instanceof Throwable ? thrown.getCause() : null;
  return `${String(thrown)}\n${frames.map(line).join('')}${cause ? `Caused by: ${describeThrown(cause)}` : ''}`;
}
