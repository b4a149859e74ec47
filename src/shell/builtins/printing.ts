import { setElement } from '../execution/elements.ts';
import { CommandError, MISUSE } from '../execution/interruptions.ts';
import { nameAndKey } from '../expansion/arithmetic.ts';
import { type ByteString, fromByteString, toByteString, unpackBytes } from '../text/byteStrings.ts';
import {
  CONVERSION,
  type Conversion,
  conversionOf,
  formatFloat,
  formatInteger,
  formatString,
} from '../text/conversions.ts';
import { decodeEscapes } from '../text/escapes.ts';
import { backslashEscaped } from '../text/quoting.ts';
import { type Builtin, parseFlags } from './Builtin.ts';

export const echo: Builtin = async (shell, args) => {
  const firstWord = args.findIndex((arg) => !/^-[neE]+$/.test(arg));
  const words = firstWord < 0 ? [] : args.slice(firstWord);
  const letters = args.slice(0, args.length - words.length).join('');
  const text = words.join(' ') + (letters.includes('n') ? '' : '\n');
  await shell.output(1).write(/e[^E]*$/.test(letters) ? unpackBytes(decodeEscapes(text, 'echo').bytes) : text);
  return 0;
};

export const printf: Builtin = async (shell, args) => {
  const { flags, operands } = parseFlags('printf', args, 'v:');
  const [format, ...values] = operands;
  if (format === undefined) throw new CommandError('printf: usage: printf [-v var] format [arguments]', MISUSE);
  const { bytes, problems } = new Formatting(format, values);
  for (const problem of problems) await shell.complain(`printf: ${problem}`);
  const variable = flags.get('v');
  if (variable) setElement(shell, ...nameAndKey(variable), fromByteString(bytes));
  else await shell.output(1).write(unpackBytes(bytes));
  return Number(problems.length > 0);
};

/** The format is used again and again until the values are used up. */
class Formatting {
  bytes: ByteString = '';
  readonly problems: string[] = [];
  #used = 0;
  #stopped = false;

  constructor(
    format: string,
    private readonly values: readonly string[],
  ) {
    do this.#applyOnce(format);
    while (this.#used > 0 && this.#used < values.length && !this.#stopped);
  }

  #applyOnce(format: string): void {
    let position = 0;
    for (const match of format.matchAll(CONVERSION)) {
      this.bytes += decodeEscapes(format.slice(position, match.index), 'quote').bytes;
      this.bytes += this.#convert(conversionOf(match, () => Number(this.#integer())));
      if (this.#stopped) return;
      position = match.index + match[0].length;
    }
    this.bytes += decodeEscapes(format.slice(position), 'quote').bytes;
  }

  #convert(conversion: Conversion): ByteString {
    const { letter } = conversion;
    if (/[diouxX]/.test(letter)) return formatInteger(conversion, this.#integer());
    if (/[eEfFgG]/.test(letter)) return formatFloat(conversion, this.#float());
    switch (letter) {
      case '%':
        return '%';
      case 's':
        return formatString(conversion, toByteString(this.#next()));
      case 'c':
        return formatString(conversion, toByteString(this.#next()).charAt(0));
      case 'q':
        return formatString(conversion, toByteString(backslashEscaped(this.#next()) || "''"));
      case 'b': {
        const { bytes, stopped } = decodeEscapes(this.#next(), 'argument');
        this.#stopped = stopped;
        return formatString(conversion, bytes);
      }
      default:
        this.problems.push(letter ? `\`${letter}': invalid format character` : "`%': missing format character");
        this.#stopped = true;
        return '';
    }
  }

  #next(): string {
    return this.values[this.#used++] ?? '';
  }

  /** The number that the next value starts with. After a quote it is the code of a character. */
  #numeral(pattern: RegExp): string {
    const text = this.#next().trimStart();
    if (/^['"]/.test(text)) return String(text.codePointAt(1) ?? 0);
    const numeral = pattern.exec(text)?.[0] ?? '';
    if (numeral !== text) this.problems.push(`${text}: invalid ${/^0\d/.test(text) ? 'octal ' : ''}number`);
    return numeral;
  }

  #integer(): bigint {
    const numeral = this.#numeral(/^[-+]?(?:0x[\da-f]+|0[0-7]*|\d+)/i);
    const magnitude = BigInt(numeral.replace(/^[-+]/, '').replace(/^0(?=\d)/, '0o'));
    return numeral.startsWith('-') ? -magnitude : magnitude;
  }

  #float(): number {
    return Number(this.#numeral(/^(?:0x[\da-f]+|[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)/i));
  }
}
