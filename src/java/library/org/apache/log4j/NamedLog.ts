import type { Class } from '../../../../runtime/classes.ts';
import { nameOfClass, stringOf } from '../../../../runtime/objects.ts';
import { isLogged, type LevelName, log } from './backend.ts';

export const logAt = Symbol('logAt');

/** The methods that log4j, commons-logging and slf4j have in common. Each takes a message and perhaps an exception. */
export abstract class NamedLog {
  readonly #name: string;

  constructor(name: string) {
    this.#name = name;
  }

  getName(): string {
    return this.#name;
  }

  trace(...given: unknown[]): void {
    this.#logIfEnabled('TRACE', given);
  }

  debug(...given: unknown[]): void {
    this.#logIfEnabled('DEBUG', given);
  }

  info(...given: unknown[]): void {
    this.#logIfEnabled('INFO', given);
  }

  warn(...given: unknown[]): void {
    this.#logIfEnabled('WARN', given);
  }

  error(...given: unknown[]): void {
    this.#logIfEnabled('ERROR', given);
  }

  fatal(...given: unknown[]): void {
    this.#logIfEnabled('FATAL', given);
  }

  isTraceEnabled(): boolean {
    return isLogged(this.#name, 'TRACE');
  }

  isDebugEnabled(): boolean {
    return isLogged(this.#name, 'DEBUG');
  }

  isInfoEnabled(): boolean {
    return isLogged(this.#name, 'INFO');
  }

  isWarnEnabled(): boolean {
    return isLogged(this.#name, 'WARN');
  }

  isErrorEnabled(): boolean {
    return isLogged(this.#name, 'ERROR');
  }

  isFatalEnabled(): boolean {
    return isLogged(this.#name, 'FATAL');
  }

  [logAt](level: LevelName, [message, thrown]: unknown[]): void {
    log(this.#name, level, message === null ? '' : stringOf(message), thrown);
  }

  #logIfEnabled(level: LevelName, given: unknown[]): void {
    if (isLogged(this.#name, level)) this[logAt](level, given);
  }
}

/** Loggers are asked for by name or by class. */
export const loggerName = (owner: string | Class): string => (typeof owner === 'string' ? owner : nameOfClass(owner));
