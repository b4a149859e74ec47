import { defineClass } from '../../runtime/classes.ts';
import { IllegalArgumentException } from '../lang/exceptions.ts';
import { ISO_8859_1 } from '../nio/charset/codecs.ts';

const LETTERS_AND_DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789';
const STANDARD = `${LETTERS_AND_DIGITS}+/`;
const URL_SAFE = `${LETTERS_AND_DIGITS}-_`;

/** Regroups a run of bits from units of one size into units of another. Returns the full units and the leftover bits. */
function regroup(units: Iterable<number>, fromBits: number, toBits: number): { full: number[]; partial?: number } {
  const full = [];
  let pending = 0;
  let count = 0;
  const top = (): number => ((pending << toBits) >>> count) & ((1 << toBits) - 1);
  for (const unit of units) {
    pending = (pending << fromBits) | unit;
    for (count += fromBits; count >= toBits; count -= toBits) full.push(top());
  }
  return { full, partial: count > 0 ? top() : undefined };
}

class Encoder {
  static {
    defineClass(this, 'java.util.Base64$Encoder');
  }

  constructor(
    private readonly alphabet: string,
    private readonly isMime = false,
    private readonly isPadded = true,
  ) {}

  withoutPadding(): Encoder {
    return new Encoder(this.alphabet, this.isMime, false);
  }

  encodeToString(bytes: Uint8Array): string {
    const { full, partial } = regroup(bytes, 8, 6);
    const digits = [...full, ...(partial === undefined ? [] : [partial])].map((digit) => this.alphabet[digit]).join('');
    const text = this.isPadded ? digits.padEnd(4 * Math.ceil(digits.length / 4), '=') : digits;
    return this.isMime ? text.replace(/.{76}(?!$)/g, '$&\r\n') : text;
  }

  encode(bytes: Uint8Array): Uint8Array {
    return ISO_8859_1.encode(this.encodeToString(bytes));
  }
}

class Decoder {
  static {
    defineClass(this, 'java.util.Base64$Decoder');
  }

  constructor(
    private readonly alphabet: string,
    private readonly isMime = false,
  ) {}

  decode(source: string | Uint8Array): Uint8Array {
    const written = typeof source === 'string' ? source : ISO_8859_1.decode(source);
    const text = this.isMime ? written.replace(/[^A-Za-z\d+/=]/g, '') : written;
    if (text.length === 1)
      throw new IllegalArgumentException('Input byte[] should at least have 2 bytes for base64 bytes');
    const [body] = text.split('=', 1);
    const digits = Array.from(body, (character) => this.#valueOf(character));
    checkEnding(body.length, text.slice(body.length));
    return Uint8Array.from(regroup(digits, 6, 8).full);
  }

  #valueOf(character: string): number {
    const value = this.alphabet.indexOf(character);
    if (value >= 0) return value;
    const byte = (ISO_8859_1.encode(character)[0] << 24) >> 24;
    throw new IllegalArgumentException(`Illegal base64 character ${byte.toString(16)}`);
  }
}

function checkEnding(length: number, ending: string): void {
  const padding = '='.repeat(-length & 3);
  if (padding.length === 3) throw new IllegalArgumentException('Last unit does not have enough valid bits');
  if (ending === '' || ending === padding) return;
  if (padding === '' || !ending.startsWith(padding))
    throw new IllegalArgumentException('Input byte array has wrong 4-byte ending unit');
  throw new IllegalArgumentException(`Input byte array has incorrect ending byte at ${length + padding.length}`);
}

/** Writes bytes as text, and reads them back. */
export class Base64 {
  static {
    defineClass(this, 'java.util.Base64');
  }

  static readonly Encoder = Encoder;
  static readonly Decoder = Decoder;

  static getEncoder(): Encoder {
    return new Encoder(STANDARD);
  }

  static getDecoder(): Decoder {
    return new Decoder(STANDARD);
  }

  static getUrlEncoder(): Encoder {
    return new Encoder(URL_SAFE);
  }

  static getUrlDecoder(): Decoder {
    return new Decoder(URL_SAFE);
  }

  static getMimeEncoder(): Encoder {
    return new Encoder(STANDARD, true);
  }

  static getMimeDecoder(): Decoder {
    return new Decoder(STANDARD, true);
  }
}
