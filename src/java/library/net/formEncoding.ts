import { defineClass } from '../../runtime/classes.ts';
import { IllegalArgumentException } from '../lang/exceptions.ts';
import { type CharsetChoice, codecOf } from '../nio/charset/Charset.ts';
import { percentDecode, percentEncode } from './uriSyntax.ts';

export class URLEncoder {
  static {
    defineClass(this, 'java.net.URLEncoder');
  }

  static encode(text: string, charset?: CharsetChoice): string {
    const codec = codecOf(charset);
    return text.replace(/[^\w.* -]+/g, (found) => percentEncode(codec.encode(found))).replaceAll(' ', '+');
  }
}

export class URLDecoder {
  static {
    defineClass(this, 'java.net.URLDecoder');
  }

  static decode(text: string, charset?: CharsetChoice): string {
    const codec = codecOf(charset);
    const [, broken] = /%(?![\da-f]{2})(.{0,2})/is.exec(text) ?? [];
    if (broken !== undefined) throw new IllegalArgumentException(`URLDecoder: ${describeFault(broken)}`);
    return text.replaceAll('+', ' ').replace(/(?:%..)+/g, (escapes) => codec.decode(percentDecode(escapes)));
  }
}

function describeFault(digits: string): string {
  if (digits.length < 2) return 'Incomplete trailing escape (%) pattern';
  return `Illegal hex characters in escape (%) pattern - Error at index ${digits.search(/[^\da-f]/i)} in: "${digits}"`;
}
