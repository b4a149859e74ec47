import type { Log } from '../diagnostics/Log.ts';
import type { SourceFile } from '../source/SourceFile.ts';

/** A cursor over source text in which Unicode escapes have been replaced by their characters (JLS 3.3). */
export class Scanner {
  readonly text: string;
  at = 0;
  /** The source offset of the latest error. Syntax errors up to here would only be its echoes. */
  errorOffset = -1;
  /** Whether the current token has had an error. */
  hasFailed = false;
  /** For each escape, its index in `text` and how many characters have been dropped up to its end. */
  readonly #escapes: { index: number; dropped: number }[] = [];
  #malformedEscapes: number[] = [];

  constructor(
    readonly source: SourceFile,
    private readonly log: Log,
  ) {
    let dropped = 0;
    this.text = source.text.replace(
      /\\\\|\\u+([\da-fA-F]{0,4})/g,
      (escape, digits: string | undefined, offset: number) => {
        if (digits === undefined) return escape;
        const character = digits.length === 4 ? String.fromCharCode(parseInt(digits, 16)) : '';
        if (!character) this.#malformedEscapes.push(offset + escape.length);
        const index = offset - dropped + character.length;
        dropped += escape.length - character.length;
        this.#escapes.push({ index, dropped });
        return character;
      },
    );
  }

  /** Empty at the end of the text. */
  get current(): string {
    return this.text.charAt(this.at);
  }

  skip(expected: string): boolean {
    if (!this.text.startsWith(expected, this.at)) return false;
    this.at += expected.length;
    return true;
  }

  /** Moves past whatever a sticky pattern matches here, and returns it. */
  take(pattern: RegExp): string {
    pattern.lastIndex = this.at;
    if (!pattern.test(this.text)) return '';
    const taken = this.text.slice(this.at, pattern.lastIndex);
    this.at = pattern.lastIndex;
    return taken;
  }

  sourceOffset(index: number): number {
    const escapes = this.#escapes;
    let low = 0;
    let high = escapes.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (escapes[middle].index <= index) low = middle + 1;
      else high = middle;
    }
    return low === 0 ? index : index + escapes[low - 1].dropped;
  }

  error(index: number, text: string): void {
    this.reportMalformedEscapes();
    this.errorOffset = this.sourceOffset(index);
    this.hasFailed = true;
    this.log.error(this.source, this.errorOffset, text);
  }

  /** Reports those that the cursor has passed, which keeps them in order with other errors. */
  reportMalformedEscapes(): void {
    while (this.#malformedEscapes.length > 0 && this.#malformedEscapes[0] <= this.sourceOffset(this.at)) {
      this.log.error(this.source, this.#malformedEscapes.shift()!, 'illegal unicode escape');
    }
  }

  /** Reports bytes that the file's encoding could not decode, if any stand between `start` and the cursor. */
  reportUndecodable(start: number): boolean {
    const { malformedEncoding } = this.source;
    const found = malformedEncoding ? this.text.slice(start, this.at).indexOf('\ufffd') : -1;
    if (found < 0) return false;
    const advice = `save the file as ${malformedEncoding}, or name its encoding with -encoding`;
    this.log.error(
      this.source,
      this.sourceOffset(start + found),
      `unmappable character for encoding ${malformedEncoding}\n${advice}`,
    );
    return true;
  }
}
