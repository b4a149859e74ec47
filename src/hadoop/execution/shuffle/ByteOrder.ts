import type { Key } from './Key.ts';
import { KeyOrder } from './KeyOrder.ts';
import type { KeyTable } from './KeyTable.ts';

/** How a key's serialised form begins. What follows sorts as unsigned bytes. */
export type Lead = 'variable length' | 'fixed length' | 'sign';

const FEW = 24;
/** A digit is a byte plus one, or 0 past the end of the key. */
const DIGITS = 257;

/** The order of Hadoop's own key types, which needs no comparisons to sort by. */
export class ByteOrder extends KeyOrder {
  override readonly isReflexive = true;
  readonly #hasVariableLength: boolean;
  readonly #skipped: number;
  readonly #signBit: number;

  constructor(lead: Lead) {
    super();
    this.#hasVariableLength = lead === 'variable length';
    this.#skipped = lead === 'fixed length' ? 4 : 0;
    this.#signBit = lead === 'sign' ? 0x80 : 0;
  }

  compare(left: Key, right: Key): number {
    const leftStart = this.#payloadOf(left.bytes, left.start);
    const rightStart = this.#payloadOf(right.bytes, right.start);
    const leftLength = left.start + left.length - leftStart;
    const rightLength = right.start + right.length - rightStart;
    const shared = Math.min(leftLength, rightLength);
    for (let index = 0; index < shared; index++) {
      const leftByte = left.bytes[leftStart + index];
      const rightByte = right.bytes[rightStart + index];
      if (leftByte === rightByte) continue;
      return index === 0 ? (leftByte ^ this.#signBit) - (rightByte ^ this.#signBit) : leftByte - rightByte;
    }
    return leftLength - rightLength;
  }

  override comparerFor(table: KeyTable): (left: number, right: number) => number {
    const ids = new Int32Array(table.count).map((_, id) => id);
    const ranks = new Int32Array(table.count);
    this.sort(ids, table);
    for (let rank = 0; rank < ids.length; rank++) ranks[ids[rank]] = rank;
    return (left, right) => ranks[left] - ranks[right];
  }

  /** A radix sort, from the first byte on. */
  override sort(ids: Int32Array, table: KeyTable): void {
    const digits = new Uint16Array(ids.length);
    const moved = new Int32Array(ids.length);
    const ends = new Int32Array(DIGITS);
    const pending = [0, ids.length, 0];
    while (pending.length > 0) {
      const depth = pending.pop()!;
      const to = pending.pop()!;
      const from = pending.pop()!;
      if (to - from < FEW) {
        this.#insertionSort(ids, from, to, depth, table);
        continue;
      }
      ends.fill(0);
      for (let at = from; at < to; at++) ends[(digits[at] = this.#digitOf(table, ids[at], depth))]++;
      for (let digit = 0, start = from; digit < DIGITS; digit++) {
        const count = ends[digit];
        if (count > 1 && digit > 0) pending.push(start, start + count, depth + 1);
        ends[digit] = start;
        start += count;
      }
      for (let at = from; at < to; at++) moved[ends[digits[at]]++] = ids[at];
      for (let at = from; at < to; at++) ids[at] = moved[at];
    }
  }

  #insertionSort(ids: Int32Array, from: number, to: number, depth: number, table: KeyTable): void {
    for (let next = from + 1; next < to; next++) {
      const id = ids[next];
      let at = next;
      for (; at > from && this.#precedes(table, id, ids[at - 1], depth); at--) ids[at] = ids[at - 1];
      ids[at] = id;
    }
  }

  #precedes(table: KeyTable, left: number, right: number, depth: number): boolean {
    for (; ; depth++) {
      const leftDigit = this.#digitOf(table, left, depth);
      const rightDigit = this.#digitOf(table, right, depth);
      if (leftDigit !== rightDigit || leftDigit === 0) return leftDigit < rightDigit;
    }
  }

  #digitOf({ bytes, starts }: KeyTable, id: number, depth: number): number {
    const at = this.#payloadOf(bytes, starts[id]) + depth;
    if (at >= starts[id + 1]) return 0;
    return (depth === 0 ? bytes[at] ^ this.#signBit : bytes[at]) + 1;
  }

  #payloadOf(bytes: Uint8Array, start: number): number {
    if (!this.#hasVariableLength) return start + this.#skipped;
    // The first byte of a long Text is 0x8f for one more byte of length, 0x8e for two, and so on.
    return start + (bytes[start] < 0x80 ? 1 : 0x91 - bytes[start]);
  }
}
