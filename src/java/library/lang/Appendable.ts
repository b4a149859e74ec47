import { defineInterface } from '../../runtime/classes.ts';
import type { Chars } from './CharSequence.ts';

export abstract class Appendable {
  static {
    defineInterface(this, 'java.lang.Appendable');
  }

  abstract append(chars: Chars | null, start?: number, end?: number): Appendable;
}
