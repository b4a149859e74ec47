import { defineClass } from '../../runtime/classes.ts';
import { RuntimeException } from '../lang/exceptions.ts';

export class DateTimeException extends RuntimeException {
  static {
    defineClass(this, 'java.time.DateTimeException');
  }
}

export class UnsupportedTemporalTypeException extends DateTimeException {
  static {
    defineClass(this, 'java.time.temporal.UnsupportedTemporalTypeException');
  }
}

export class ZoneRulesException extends DateTimeException {
  static {
    defineClass(this, 'java.time.zone.ZoneRulesException');
  }
}

export class DateTimeParseException extends DateTimeException {
  static {
    defineClass(this, 'java.time.format.DateTimeParseException');
  }

  constructor(
    message: string,
    private readonly text: string,
    private readonly index: number,
    cause: DateTimeException | null = null,
  ) {
    super(message, cause);
  }

  getParsedString(): string {
    return this.text;
  }

  getErrorIndex(): number {
    return this.index;
  }
}
