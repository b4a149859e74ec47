import { defineClass } from '../../../runtime/classes.ts';
import { FileOutputStream } from '../../io/FileOutputStream.ts';
import type { OutputStream } from '../../io/OutputStream.ts';
import { standardStreams } from '../../io/standardStreams.ts';
import { systemProperties } from '../../lang/properties.ts';
import { encodeUtf8 } from '../../nio/charset/utf8.ts';
import { type Formatter, SimpleFormatter } from './formatters.ts';
import { Level } from './Level.ts';
import type { LogRecord } from './LogRecord.ts';

export abstract class Handler {
  static {
    defineClass(this, 'java.util.logging.Handler');
  }

  #level = Level.ALL;
  #formatter: Formatter | null = null;

  abstract publish(record: LogRecord): void;
  abstract flush(): void;
  abstract close(): void;

  getLevel(): Level {
    return this.#level;
  }

  setLevel(level: Level): void {
    this.#level = level;
  }

  getFormatter(): Formatter | null {
    return this.#formatter;
  }

  setFormatter(formatter: Formatter): void {
    this.#formatter = formatter;
  }

  isLoggable(record: LogRecord): boolean {
    return record.getLevel().intValue() >= this.#level.intValue();
  }
}

export class StreamHandler extends Handler {
  static {
    defineClass(this, 'java.util.logging.StreamHandler');
  }

  readonly #out: OutputStream;

  constructor(out: OutputStream, formatter: Formatter = new SimpleFormatter()) {
    super();
    this.#out = out;
    this.setLevel(Level.INFO);
    this.setFormatter(formatter);
  }

  publish(record: LogRecord): void {
    if (this.isLoggable(record)) this.#out.write(encodeUtf8(this.getFormatter()!.format(record)));
  }

  flush(): void {
    this.#out.flush();
  }

  close(): void {
    this.#out.close();
  }
}

export class ConsoleHandler extends StreamHandler {
  static {
    defineClass(this, 'java.util.logging.ConsoleHandler');
  }

  constructor() {
    super(standardStreams().err);
  }

  override close(): void {
    this.flush();
  }
}

/** Writes one file without rotating it, in the simple format rather than XML. */
export class FileHandler extends StreamHandler {
  static {
    defineClass(this, 'java.util.logging.FileHandler');
  }

  constructor(pattern = '%h/java%u.log', ...options: (number | bigint | boolean)[]) {
    const properties = systemProperties();
    const fields: Record<string, string | null> = {
      h: properties.get('user.home'),
      t: properties.get('java.io.tmpdir'),
      u: '0',
      g: '0',
      '%': '%',
    };
    super(
      new FileOutputStream(
        pattern.replace(/%(.)/g, (found, letter: string) => fields[letter] ?? found),
        options.includes(true),
      ),
    );
    this.setLevel(Level.ALL);
  }
}
