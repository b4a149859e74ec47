import { IOException } from './exceptions.ts';

/** The part of a text that has been fetched, and a position in it. */
export class TextWindow {
  text = '';
  position = 0;
  /** Text from here on is kept when more is fetched. Negative if there is no mark. */
  mark = -1;
  isClosed = false;

  constructor(private readonly fetch: () => string | null) {}

  get remaining(): number {
    return this.text.length - this.position;
  }

  checkOpen(): void {
    if (this.isClosed) throw new IOException('Stream closed');
  }

  /** Fetches more text and drops what has been read. Returns false at the end. */
  extend(): boolean {
    const more = this.fetch();
    if (more === null) return false;
    const dropped = this.mark < 0 ? this.position : this.mark;
    this.text = this.text.slice(dropped) + more;
    this.position -= dropped;
    if (this.mark > 0) this.mark = 0;
    return true;
  }

  /** Whether there is a next character, after fetching if need be. */
  hasMore(): boolean {
    this.checkOpen();
    while (this.remaining === 0) if (!this.extend()) return false;
    return true;
  }

  take(count: number): string {
    const taken = this.text.slice(this.position, this.position + count);
    this.position += taken.length;
    return taken;
  }

  /** Takes a line and its ending, and returns the line. */
  takeLine(ending: RegExp): string {
    const length = this.distanceTo(ending);
    const line = this.take(length < 0 ? Infinity : length);
    if (this.take(1) === '\r' && this.hasMore() && this.text[this.position] === '\n') this.position++;
    return line;
  }

  /** The distance to the first match of a global pattern for one character, or -1 if the text ends without one. */
  distanceTo(character: RegExp, from = 0): number {
    for (let searched = from; ;) {
      character.lastIndex = this.position + searched;
      if (character.test(this.text)) return character.lastIndex - 1 - this.position;
      searched = Math.max(from, this.remaining);
      if (!this.extend()) return -1;
    }
  }
}
