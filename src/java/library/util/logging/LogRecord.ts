import { defineClass } from '../../../runtime/classes.ts';
import { framesOf } from '../../../runtime/stackFrames.ts';
import { System } from '../../lang/System.ts';
import type { Throwable } from '../../lang/Throwable.ts';
import type { Level } from './Level.ts';

export class LogRecord {
  static {
    defineClass(this, 'java.util.logging.LogRecord');
  }

  readonly #level: Level;
  readonly #message: string;
  readonly #millis = System.currentTimeMillis();
  readonly #caller = framesOf(new Error()).at(0);
  #loggerName: string | null = null;
  #parameters: unknown[] | null = null;
  #thrown: Throwable | null = null;

  constructor(level: Level, message: string) {
    this.#level = level;
    this.#message = message;
  }

  getLevel(): Level {
    return this.#level;
  }

  getMessage(): string {
    return this.#message;
  }

  getMillis(): bigint {
    return this.#millis;
  }

  getSourceClassName(): string | null {
    return this.#caller?.className ?? null;
  }

  getSourceMethodName(): string | null {
    return this.#caller?.method ?? null;
  }

  getLoggerName(): string | null {
    return this.#loggerName;
  }

  setLoggerName(name: string | null): void {
    this.#loggerName = name;
  }

  getParameters(): unknown[] | null {
    return this.#parameters;
  }

  setParameters(parameters: unknown[] | null): void {
    this.#parameters = parameters;
  }

  getThrown(): Throwable | null {
    return this.#thrown;
  }

  setThrown(thrown: Throwable | null): void {
    this.#thrown = thrown;
  }
}
