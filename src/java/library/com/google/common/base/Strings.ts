import { defineClass } from '../../../../../runtime/classes.ts';
import { JavaString } from '../../../../lang/JavaString.ts';

export class Strings {
  static {
    defineClass(this, 'com.google.common.base.Strings');
  }

  static isNullOrEmpty(text: string | null): boolean {
    return !text;
  }

  static nullToEmpty(text: string | null): string {
    return text ?? '';
  }

  static emptyToNull(text: string | null): string | null {
    return text || null;
  }

  static padStart(text: string, length: number, filler: number): string {
    return text.padStart(length, String.fromCharCode(filler));
  }

  static padEnd(text: string, length: number, filler: number): string {
    return text.padEnd(length, String.fromCharCode(filler));
  }

  static repeat(text: string, count: number): string {
    return JavaString.repeat(text, count);
  }
}
