/** The text of one source file. Every position in the compiler is an offset into `text`. */
export class SourceFile {
  #lineStarts?: number[];

  /**
   * @param path As the user gave it, which is how diagnostics show it.
   * @param malformedEncoding The encoding that was used, if some bytes were not valid in it and became U+FFFD.
   */
  constructor(
    readonly path: string,
    readonly text: string,
    readonly malformedEncoding?: string,
  ) {}

  get fileName(): string {
    return this.path.slice(this.path.lastIndexOf('/') + 1);
  }

  /** The number of the line that holds an offset, counted from 1. */
  lineOf(offset: number): number {
    const starts = this.#starts();
    let low = 0;
    let high = starts.length;
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (starts[middle] <= offset) low = middle;
      else high = middle;
    }
    return low + 1;
  }

  lineStart(line: number): number {
    return this.#starts()[line - 1];
  }

  /** A line without its terminator. */
  lineText(line: number): string {
    return this.text.slice(this.lineStart(line), this.#starts()[line]).replace(/[\r\n]+$/, '');
  }

  #starts(): number[] {
    return (this.#lineStarts ??= [0, ...[...this.text.matchAll(/\r\n?|\n/g)].map((end) => end.index + end[0].length)]);
  }
}
