import { defineClass } from '../../runtime/classes.ts';
import { notImplemented } from '../lang/errors.ts';
import { IllegalArgumentException } from '../lang/exceptions.ts';
import { JavaString } from '../lang/JavaString.ts';
import { JavaDate } from '../util/dates/JavaDate.ts';

const WRITTEN = /^(\d{4})-(0?[1-9]|1[0-2])-(0?[1-9]|[12]\d|3[01]) (\d+):(\d+):(\d+)(?:\.(\d{1,9}))?$/;

/** A date that prints as SQL writes it. It keeps milliseconds, where Java's keeps nanoseconds. */
export class Timestamp extends JavaDate {
  static {
    defineClass(this, 'java.sql.Timestamp');
  }

  static override valueOf(text: string): Timestamp {
    if (typeof text !== 'string') throw notImplemented('Timestamp.valueOf(LocalDateTime)');
    const fields = WRITTEN.exec(text.trim());
    if (!fields) throw new IllegalArgumentException('Timestamp format must be yyyy-mm-dd hh:mm:ss[.fffffffff]');
    const [year, month, ...rest] = fields.slice(1, -1).map(Number);
    const millis = Number((fields[7] ?? '').padEnd(3, '0').slice(0, 3));
    return new Timestamp(new JavaDate(year - 1900, month - 1, ...rest).millis + millis);
  }

  override toString(): string {
    return JavaString.format('%tF %<tT.%<tL', this).replace(/0{1,2}$/, '');
  }
}
