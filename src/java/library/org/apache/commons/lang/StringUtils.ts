import { defineClass } from '../../../../../runtime/classes.ts';
import { Character } from '../../../../lang/Character.ts';
import { consistingOf } from './arguments.ts';
import { SharedStringUtils } from './SharedStringUtils.ts';

/** In version 2, the empty text counts as letters and as digits. */
export class StringUtils extends SharedStringUtils {
  static {
    defineClass(this, 'org.apache.commons.lang.StringUtils');
  }

  static readonly isAlpha = consistingOf(Character.isLetter, true);
  static readonly isNumeric = consistingOf(Character.isDigit, true);
  static readonly isAlphanumeric = consistingOf(Character.isLetterOrDigit, true);
}
