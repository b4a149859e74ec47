import { concatBytes } from '../../platform/bytes.ts';

const LINE_FEED = 10;
const CARRIAGE_RETURN = 13;

export type TakeLine = (bytes: Uint8Array, start: number, end: number) => void;

/** Cuts chunks into lines as they arrive. As everywhere in Hadoop, a line ends in LF, CR or CRLF. */
export class Lines {
  #unfinished: Uint8Array[] = [];
  #afterReturn = false;

  constructor(private readonly take: TakeLine) {}

  add(chunk: Uint8Array): void {
    if (chunk.length === 0) return;
    let start = this.#afterReturn && chunk[0] === LINE_FEED ? 1 : 0;
    for (let at = start; at < chunk.length; at++) {
      const byte = chunk[at];
      if (byte !== LINE_FEED && byte !== CARRIAGE_RETURN) continue;
      if (this.#unfinished.length === 0) this.take(chunk, start, at);
      else this.#finish(chunk.subarray(start, at));
      if (byte === CARRIAGE_RETURN && chunk[at + 1] === LINE_FEED) at++;
      start = at + 1;
    }
    this.#afterReturn = chunk.at(-1) === CARRIAGE_RETURN;
    if (start < chunk.length) this.#unfinished.push(chunk.subarray(start));
  }

  /** The last line needs no ending. */
  end(): void {
    if (this.#unfinished.length > 0) this.#finish(new Uint8Array());
  }

  #finish(rest: Uint8Array): void {
    const line = concatBytes([...this.#unfinished.splice(0), rest]);
    this.take(line, 0, line.length);
  }
}

/** The position of the `count`th separator in a range, or -1. */
export function findSeparator(
  bytes: Uint8Array,
  start: number,
  end: number,
  separator: Uint8Array,
  count: number,
): number {
  for (let at = start, left = count; at + separator.length <= end; at++) {
    let matched = 0;
    while (matched < separator.length && bytes[at + matched] === separator[matched]) matched++;
    if (matched < separator.length) continue;
    if (--left <= 0) return at;
    at += separator.length - 1;
  }
  return -1;
}
