import { defineClass } from '../../../runtime/classes.ts';
import { Locale } from '../../util/Locale.ts';
import type { TemporalField } from '../temporal/interfaces.ts';
import { Assembly } from './Assembly.ts';
import { DateTimeFormatter } from './DateTimeFormatter.ts';
import { fraction, literal, number, optional, setting } from './elements.ts';
import { ANY_WIDTH } from './patternLetters.ts';
import { ResolverStyle } from './styles.ts';

/** Puts a formatter together from patterns and options. */
export class DateTimeFormatterBuilder extends Assembly {
  static {
    defineClass(this, 'java.time.format.DateTimeFormatterBuilder');
  }

  append(formatter: DateTimeFormatter): this {
    return this.add(formatter.element);
  }

  appendOptional(formatter: DateTimeFormatter): this {
    return this.add(optional(formatter.element));
  }

  appendLiteral(text: string | number): this {
    return this.add(literal(typeof text === 'string' ? text : String.fromCharCode(text)));
  }

  appendValue(field: TemporalField, width?: number, maxWidth = width): this {
    return this.add(number(() => field, width ?? 1, maxWidth ?? ANY_WIDTH));
  }

  appendFraction(_field: TemporalField, least: number, most: number, hasPoint: boolean): this {
    return this.add(fraction(least, most, hasPoint ? '.' : ''));
  }

  parseCaseInsensitive(): this {
    return this.add(setting((parsing) => (parsing.ignoresCase = true)));
  }

  parseCaseSensitive(): this {
    return this.add(setting((parsing) => (parsing.ignoresCase = false)));
  }

  parseDefaulting(field: TemporalField, value: bigint): this {
    return this.add(setting(({ fields }) => fields.set(field, fields.get(field) ?? Number(value))));
  }

  toFormatter(locale = Locale.getDefault()): DateTimeFormatter {
    return new DateTimeFormatter(this.finish(), locale, ResolverStyle.SMART);
  }
}
