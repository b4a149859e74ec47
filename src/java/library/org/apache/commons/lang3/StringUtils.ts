import { defineClass } from '../../../../../runtime/classes.ts';
import { Character } from '../../../../lang/Character.ts';
import { consistingOf, editing, type MaybeText } from '../lang/arguments.ts';
import { SharedStringUtils } from '../lang/SharedStringUtils.ts';

export class StringUtils extends SharedStringUtils {
  static {
    defineClass(this, 'org.apache.commons.lang3.StringUtils');
  }

  static readonly isAlpha = consistingOf(Character.isLetter, false);
  static readonly isNumeric = consistingOf(Character.isDigit, false);
  static readonly isAlphanumeric = consistingOf(Character.isLetterOrDigit, false);
  static readonly stripAccents = editing((text) => text.normalize('NFKD').replace(/[\u0300-\u036f]/g, ''));
  static readonly getDigits = editing((text) => text.replace(/\P{Nd}/gu, ''));

  static isAnyEmpty(...texts: MaybeText[]): boolean {
    return texts.some(StringUtils.isEmpty);
  }

  static isAnyBlank(...texts: MaybeText[]): boolean {
    return texts.some(StringUtils.isBlank);
  }

  static isNoneEmpty(...texts: MaybeText[]): boolean {
    return texts.every(StringUtils.isNotEmpty);
  }

  static isNoneBlank(...texts: MaybeText[]): boolean {
    return texts.every(StringUtils.isNotBlank);
  }

  static equalsAny(text: MaybeText, ...candidates: MaybeText[]): boolean {
    return candidates.some((candidate) => StringUtils.equals(text, candidate));
  }

  static joinWith(separator: string, ...parts: unknown[]): string | null {
    return StringUtils.join(parts, separator);
  }
}
