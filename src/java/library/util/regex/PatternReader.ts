import { COMMENTS } from './flags.ts';
import { PatternSyntaxException } from './PatternSyntaxException.ts';

export const END = '';

/** Rewrites each `\Q…\E` stretch as escaped characters. */
function expandQuotes(pattern: string): string {
  // A leading digit must not join an escape that stands before the quote.
  const escape = (quoted: string): string => quoted.replace(/[^a-zA-Z\d\x80-\uffff]/g, '\\$&').replace(/^\d/, '\\x3$&');
  return pattern.replace(/\\Q(.*?)(?:\\E|$)|\\./gs, (whole, quoted?: string) =>
    quoted === undefined ? whole : escape(quoted),
  );
}

/** Steps through the code points of a pattern, under the flags that hold at each place. */
export class PatternReader {
  position = 0;
  readonly #characters: string[];

  constructor(
    private readonly pattern: string,
    public flags: number,
  ) {
    this.#characters = Array.from(expandQuotes(pattern));
  }

  get isPastEnd(): boolean {
    return this.position > this.#characters.length;
  }

  has(flag: number): boolean {
    return (this.flags & flag) !== 0;
  }

  /** Looks ahead without regard to comments. */
  peekRaw(offset = 0): string {
    return this.#characters[this.position + offset] ?? END;
  }

  readRaw(): string {
    return this.#characters[this.position++] ?? END;
  }

  peek(): string {
    if (this.has(COMMENTS)) this.#skipComments();
    return this.peekRaw();
  }

  read(): string {
    this.peek();
    return this.readRaw();
  }

  accept(character: string): boolean {
    if (this.peek() !== character) return false;
    this.position++;
    return true;
  }

  readWhile(allowed: RegExp, limit = Infinity): string {
    let text = '';
    while (text.length < limit && allowed.test(this.peek())) text += this.readRaw();
    return text;
  }

  /** Blames the character that was read last. */
  error(description: string): PatternSyntaxException {
    return new PatternSyntaxException(description, this.pattern, this.position - 1);
  }

  /** Blames the next character. */
  errorAhead(description: string): PatternSyntaxException {
    this.position++;
    return this.error(description);
  }

  #skipComments(): void {
    for (let inComment = false; this.peekRaw() !== END; this.position++) {
      const character = this.peekRaw();
      inComment = inComment ? !/[\n\r]/.test(character) : character === '#';
      if (!inComment && !/[\t-\r ]/.test(character)) return;
    }
  }
}
