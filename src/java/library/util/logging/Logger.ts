import { perProgram } from '../../../../platform/program.ts';
import { withComponent } from '../../../runtime/arrays.ts';
import { defineClass } from '../../../runtime/classes.ts';
import { Throwable } from '../../lang/Throwable.ts';
import { ConsoleHandler, Handler } from './handlers.ts';
import { Level } from './Level.ts';
import { LogRecord } from './LogRecord.ts';

type Message = string | { get(): string };

const loggers = perProgram(() => {
  const root = new Logger('');
  root.setLevel(Level.INFO);
  root.addHandler(new ConsoleHandler());
  return new Map([['', root]]);
});

/** Java's own logger, which writes to standard error. It is not connected to Hadoop's log. */
export class Logger {
  static {
    defineClass(this, 'java.util.logging.Logger');
  }

  static readonly GLOBAL_LOGGER_NAME = 'global';

  readonly #name: string;
  #level: Level | null = null;
  #handlers: Handler[] = [];
  #usesParentHandlers = true;

  constructor(name: string) {
    this.#name = name;
  }

  static getLogger(name: string): Logger {
    if (!loggers().has(name)) loggers().set(name, new Logger(name));
    return loggers().get(name)!;
  }

  static getGlobal(): Logger {
    return Logger.getLogger(Logger.GLOBAL_LOGGER_NAME);
  }

  static getAnonymousLogger(): Logger {
    return new Logger('anonymous');
  }

  getName(): string {
    return this.#name;
  }

  getParent(): Logger | null {
    for (let name = this.#name; name !== '';) {
      name = name.slice(0, Math.max(0, name.lastIndexOf('.')));
      if (loggers().has(name)) return loggers().get(name)!;
    }
    return null;
  }

  getLevel(): Level | null {
    return this.#level;
  }

  setLevel(level: Level | null): void {
    this.#level = level;
  }

  isLoggable(level: Level): boolean {
    return this.#level ? level.intValue() >= this.#level.intValue() : (this.getParent()?.isLoggable(level) ?? true);
  }

  getHandlers(): Handler[] {
    return withComponent([...this.#handlers], Handler);
  }

  addHandler(handler: Handler): void {
    this.#handlers.push(handler);
  }

  removeHandler(handler: Handler): void {
    this.#handlers = this.#handlers.filter((each) => each !== handler);
  }

  getUseParentHandlers(): boolean {
    return this.#usesParentHandlers;
  }

  setUseParentHandlers(uses: boolean): void {
    this.#usesParentHandlers = uses;
  }

  /** The detail is an exception, a parameter for `{0}`, or an array of parameters. */
  log(level: Level, message: Message | Throwable | null, detail?: unknown): void {
    if (!this.isLoggable(level)) return;
    if (message instanceof Throwable) return this.log(level, detail as Message, message);
    const record = new LogRecord(level, typeof message === 'string' || message === null ? message! : message.get());
    record.setLoggerName(this.#name);
    if (detail instanceof Throwable) record.setThrown(detail);
    else if (detail !== undefined) record.setParameters(Array.isArray(detail) ? detail : [detail]);
    this.#publish(record);
  }

  severe(message: Message): void {
    this.log(Level.SEVERE, message);
  }

  warning(message: Message): void {
    this.log(Level.WARNING, message);
  }

  info(message: Message): void {
    this.log(Level.INFO, message);
  }

  config(message: Message): void {
    this.log(Level.CONFIG, message);
  }

  fine(message: Message): void {
    this.log(Level.FINE, message);
  }

  finer(message: Message): void {
    this.log(Level.FINER, message);
  }

  finest(message: Message): void {
    this.log(Level.FINEST, message);
  }

  #publish(record: LogRecord): void {
    for (const handler of this.#handlers) handler.publish(record);
    const parent = this.getParent();
    if (parent && this.#usesParentHandlers) parent.#publish(record);
  }
}
