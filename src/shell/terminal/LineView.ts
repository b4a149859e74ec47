import { characterWidth, withoutColours } from '../text/layout.ts';

const TAB = '    ';

interface Position {
  readonly row: number;
  readonly column: number;
}

/** Keeps the screen showing a prompt and the line after it, however they wrap. Its methods return what to write. */
export class LineView {
  columns = 80;
  /** Everything before the cursor, and after it. */
  #shown: readonly [string, string] | undefined;
  #cursorRow = 0;

  show(before: string, after: string): string {
    const [head, tail] = [before, after].map((text) => text.replaceAll('\t', TAB));
    const [cursor, end] = [this.#positionAfter(head), this.#positionAfter(head + tail)];
    const shown = this.#shown;
    const onlyGrew = shown !== undefined && shown[1] === '' && tail === '' && head.startsWith(shown[0]);
    const text = onlyGrew ? head.slice(shown[0].length) : this.erase() + head + tail;
    // A terminal stays on a full row until one more character comes.
    const wrap = end.column === 0 && text !== '' && !text.endsWith('\n') ? ' \r' : '';
    const back = tail === '' ? '' : `${up(end.row - cursor.row)}\x1b[${cursor.column + 1}G`;
    this.#shown = [head, tail];
    this.#cursorRow = cursor.row;
    return text + wrap + back;
  }

  erase(): string {
    const erasure = this.#shown ? `${up(this.#cursorRow)}\r\x1b[J` : '';
    this.forget();
    return erasure;
  }

  /** Leaves what is on the screen as it is; the next `show` starts anew where the cursor is. */
  forget(): void {
    this.#shown = undefined;
    this.#cursorRow = 0;
  }

  #positionAfter(text: string): Position {
    let [row, column] = [0, 0];
    for (const character of withoutColours(text)) {
      const width = character === '\n' ? 0 : characterWidth(character);
      if (character === '\n' || column + width > this.columns) [row, column] = [row + 1, 0];
      column += width;
    }
    return column === this.columns ? { row: row + 1, column: 0 } : { row, column };
  }
}

const up = (rows: number): string => (rows > 0 ? `\x1b[${rows}A` : '');
