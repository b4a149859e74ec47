import type { Screen } from '../../../shell/Process.ts';
import type { Reader } from '../../../shell/streams/Reader.ts';
import * as keys from '../../../shell/terminal/keys.ts';
import { fromByteString } from '../../../shell/text/byteStrings.ts';
import { visibleByte } from '../text/cat.ts';
import type { Call } from '../toolkit/Call.ts';
import { expandTabs } from '../toolkit/columns.ts';
import type { LineReader } from '../toolkit/LineReader.ts';

const [OWN_SCREEN, USUAL_SCREEN] = ['\x1b[?1049h', '\x1b[?1049l'];

/** How far each key scrolls, given the height of a page. */
const SCROLLS = keys.bindings<(page: number) => number>(
  [[keys.DOWN, keys.ENTER, 'j'], () => 1],
  [[keys.UP, 'k'], () => -1],
  [[keys.PAGE_DOWN, ' ', 'f'], (page) => page],
  [[keys.PAGE_UP, 'b'], (page) => -page],
  [['d'], (page) => page >> 1],
  [['u'], (page) => -(page >> 1)],
  [[keys.END, 'G', '>'], () => Infinity],
  [[keys.HOME, 'g', '<'], () => -Infinity],
);

const inverse = (text: string): string => `\x1b[7m${text}\x1b[27m`;

/** Shows an input a screen at a time, and reads no further than it has to. */
export class Pager {
  readonly #lines: LineReader;
  readonly #rows: string[] = [];
  #lineCount = 0;
  #ended = false;
  #top = 0;
  #query = '';

  constructor(
    private readonly call: Call,
    private readonly screen: Screen,
    input: Reader,
  ) {
    this.#lines = call.lines(input);
  }

  get #height(): number {
    return Math.max(this.screen.rows - 1, 1);
  }

  async run(): Promise<void> {
    const { stdout } = this.call.process;
    await this.#scrollTo(0);
    // What fits on the screen needs no keys to get out of.
    if (this.#rows.length <= this.#height) return this.#rows.forEach((row) => this.call.say(row));
    await stdout.write(OWN_SCREEN);
    try {
      for (let key, notice; (key = await this.#ask(inverse(notice ?? this.#hint()))).toLowerCase() !== 'q';) {
        notice = undefined;
        if (!/^[/nN]$/.test(key)) await this.#scrollTo(this.#top + (SCROLLS.get(key)?.(this.#height) ?? 0));
        else if (!(await this.#search(key))) notice = 'Pattern not found';
      }
    } finally {
      await stdout.write(`\r${USUAL_SCREEN}`);
    }
  }

  #hint(): string {
    return this.#top + this.#height >= this.#rows.length
      ? '(END) q quits'
      : 'Space goes on, b goes back, / searches, q quits';
  }

  async #ask(statusLine: string): Promise<string> {
    const { stdout, signal } = this.call.process;
    const marked = (row: string): string => (this.#query ? row.split(this.#query).join(inverse(this.#query)) : row);
    await stdout.write(
      keys.CLEAR_SCREEN + [...this.#rows.slice(this.#top, this.#top + this.#height).map(marked), statusLine].join('\n'),
    );
    return this.screen.readKey(signal);
  }

  /** Resolves to whether it found the text. */
  async #search(key: string): Promise<boolean> {
    if (key === '/') await this.#readQuery();
    const step = key === 'N' ? -1 : 1;
    for (let row = this.#top + (key === '/' ? 0 : step); row >= 0; row += step) {
      if (row >= this.#rows.length) await this.#readPast(row);
      if (row >= this.#rows.length) break;
      if (!this.#rows[row].includes(this.#query)) continue;
      await this.#scrollTo(row);
      return true;
    }
    return false;
  }

  async #readQuery(): Promise<void> {
    let query = '';
    for (let key; (key = await this.#ask(`/${query}`)) !== keys.ENTER;) {
      query = key === keys.BACKSPACE ? query.slice(0, -1) : key >= ' ' ? query + key : query;
    }
    this.#query = query || this.#query;
  }

  async #scrollTo(top: number): Promise<void> {
    await this.#readPast(top + this.#height);
    this.#top = Math.max(Math.min(top, this.#rows.length - this.#height), 0);
  }

  async #readPast(row: number): Promise<void> {
    const { options } = this.call;
    const rowPattern = new RegExp(`^$|.{1,${this.screen.columns}}`, options.has('-S') ? 'su' : 'gsu');
    while (!this.#ended && this.#rows.length <= row) {
      const lines = await this.#lines.next();
      this.#ended = lines === undefined;
      for (const line of lines ?? []) {
        const number = options.has('-N') ? `${String(++this.#lineCount).padStart(7)} ` : '';
        const text = fromByteString(line)
          .replace(/\r$/, '')
          .replace(/[\0-\b\n-\x1f\x7f]/g, visibleByte);
        for (const piece of (number + expandTabs(text)).match(rowPattern)!) this.#rows.push(piece);
      }
    }
  }
}
