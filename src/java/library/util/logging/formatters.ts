import { defineClass } from '../../../runtime/classes.ts';
import { systemProperties } from '../../lang/properties.ts';
import { describeThrown } from '../../lang/Throwable.ts';
import { MessageFormat } from '../../text/MessageFormat.ts';
import { JavaDate } from '../dates/JavaDate.ts';
import { format } from '../format/format.ts';
import type { LogRecord } from './LogRecord.ts';

const SIMPLE_PATTERN = '%1$tb %1$td, %1$tY %1$tl:%1$tM:%1$tS %1$Tp %2$s%n%4$s: %5$s%6$s%n';

export abstract class Formatter {
  static {
    defineClass(this, 'java.util.logging.Formatter');
  }

  abstract format(record: LogRecord): string;

  /** Fills in `{0}` and its like. */
  formatMessage(record: LogRecord): string {
    const parameters = record.getParameters();
    const message = record.getMessage();
    return parameters?.length && /\{\d/.test(message) ? MessageFormat.format(message, ...parameters) : message;
  }
}

export class SimpleFormatter extends Formatter {
  static {
    defineClass(this, 'java.util.logging.SimpleFormatter');
  }

  readonly #pattern = systemProperties().get('java.util.logging.SimpleFormatter.format') ?? SIMPLE_PATTERN;

  format(record: LogRecord): string {
    const name = record.getLoggerName();
    const source =
      record.getSourceClassName() === null ? name : `${record.getSourceClassName()} ${record.getSourceMethodName()}`;
    const trace = record.getThrown() ? `\n${describeThrown(record.getThrown())}` : '';
    return format(this.#pattern, [
      new JavaDate(record.getMillis()),
      source,
      name,
      record.getLevel().getName(),
      this.formatMessage(record),
      trace,
    ]);
  }
}
