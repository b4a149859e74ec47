import { defineClass } from '../../runtime/classes.ts';
import { type Chars, textOf } from '../lang/CharSequence.ts';
import { Enum } from '../lang/Enum.ts';

class Form extends Enum {
  static {
    defineClass(this, 'java.text.Normalizer$Form');
  }

  static readonly NFD = new Form('NFD');
  static readonly NFC = new Form('NFC');
  static readonly NFKD = new Form('NFKD');
  static readonly NFKC = new Form('NFKC');
}

/** Splits accents from their letters, or joins them. */
export class Normalizer {
  static {
    defineClass(this, 'java.text.Normalizer');
  }

  static readonly Form = Form;

  static normalize(text: Chars, form: Form): string {
    return textOf(text).normalize(form.name());
  }

  static isNormalized(text: Chars, form: Form): boolean {
    return Normalizer.normalize(text, form) === textOf(text);
  }
}
