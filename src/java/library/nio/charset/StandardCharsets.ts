import { defineClass } from '../../../runtime/classes.ts';
import { Charset } from './Charset.ts';

export class StandardCharsets {
  static {
    defineClass(this, 'java.nio.charset.StandardCharsets');
  }

  static readonly US_ASCII = Charset.forName('US-ASCII');
  static readonly ISO_8859_1 = Charset.forName('ISO-8859-1');
  static readonly UTF_8 = Charset.forName('UTF-8');
  static readonly UTF_16 = Charset.forName('UTF-16');
  static readonly UTF_16BE = Charset.forName('UTF-16BE');
  static readonly UTF_16LE = Charset.forName('UTF-16LE');
}
