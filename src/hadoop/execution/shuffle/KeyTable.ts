import type { Key } from './Key.ts';
import { copyBytes, withRoom } from './runFormat.ts';

/** A slot is an id plus one, then three words that stand for the key. */
const SLOT = 4;
/** A key this short fits into the words whole, so finding it touches no other memory. */
const INLINE_BYTES = 11;

function hashOf(first: number, second: number, third: number, partition: number): number {
  let hash = Math.imul(first, 0x9e3779b1);
  hash = Math.imul(hash ^ (hash >>> 15) ^ second, 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13) ^ third, 0xc2b2ae35) + partition;
  hash = Math.imul(hash ^ (hash >>> 16), 0x27d4eb2f);
  return hash ^ (hash >>> 15);
}

/** Keys are read by whole words, so this many bytes must follow the last one in its array. */
export const SLACK_BYTES = 12;

/** Keeps the first `count` bytes of a word, for a count from -8 on. A table avoids branches that cannot be predicted. */
const MASKS = Int32Array.from(
  { length: 8 + INLINE_BYTES + 1 },
  (_, index) => 2 ** (8 * Math.min(Math.max(index - 8, 0), 4)) - 1,
);

const wordOf = (view: DataView, start: number, count: number): number => view.getInt32(start, true) & MASKS[8 + count];

/** Negative, unlike the last word of a short key. */
function digestOf(view: DataView, start: number, end: number): number {
  let digest = end - start;
  for (let at = start; at < end; at += 4) {
    digest = Math.imul((digest ^ (digest >>> 15)) + wordOf(view, at, Math.min(end - at, 4)), 0x9e3779b1);
  }
  return (digest >>> 1) | (1 << 31);
}

/** Numbers the distinct pairs of serialised key and partition, so that only those need sorting. */
export class KeyTable {
  count = 0;
  bytes = new Uint8Array(1024);
  /** Key `id` lies between `starts[id]` and `starts[id + 1]`. */
  starts = new Int32Array(256);
  partitions = new Int32Array(256);
  #slots = new Int32Array(256 * SLOT);
  /** The array that keys last came from. */
  #source: Uint8Array = this.bytes;
  #view: DataView = new DataView(this.bytes.buffer);

  constructor(readonly partitionCount: number) {}

  lengthOf(id: number): number {
    return this.starts[id + 1] - this.starts[id];
  }

  point(key: Key, id: number): Key {
    return key.pointAt(this.bytes, this.starts[id], this.lengthOf(id));
  }

  /** The id of the pair, which is added if it is new. */
  intern(bytes: Uint8Array, start: number, length: number, partition: number): number {
    if (bytes !== this.#source) this.#look(bytes);
    const view = this.#view;
    const isInline = length <= INLINE_BYTES;
    const inlined = Math.min(length, INLINE_BYTES);
    const first = wordOf(view, start, inlined);
    const second = wordOf(view, start + 4, inlined - 4);
    const third = isInline
      ? wordOf(view, start + 8, inlined - 8) | (length << 24)
      : digestOf(view, start + 8, start + length);
    const slots = this.#slots;
    const mask = slots.length - SLOT;
    let slot = (hashOf(first, second, third, partition) << 2) & mask;
    for (; slots[slot] !== 0; slot = (slot + SLOT) & mask) {
      if (slots[slot + 1] !== first || slots[slot + 2] !== second || slots[slot + 3] !== third) continue;
      const id = slots[slot] - 1;
      if (this.partitionCount > 1 && this.partitions[id] !== partition) continue;
      if (isInline || this.#holds(id, bytes, start, length)) return id;
    }
    slots[slot] = this.count + 1;
    slots[slot + 1] = first;
    slots[slot + 2] = second;
    slots[slot + 3] = third;
    return this.#append(bytes, start, length, partition);
  }

  clear(): void {
    this.count = 0;
    this.#slots.fill(0);
  }

  #look(bytes: Uint8Array): void {
    this.#source = bytes;
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  #holds(id: number, bytes: Uint8Array, start: number, length: number): boolean {
    if (this.lengthOf(id) !== length) return false;
    const own = this.starts[id];
    for (let index = 8; index < length; index++) if (this.bytes[own + index] !== bytes[start + index]) return false;
    return true;
  }

  #append(bytes: Uint8Array, start: number, length: number, partition: number): number {
    const id = this.count++;
    const at = this.starts[id];
    if (at + length + SLACK_BYTES > this.bytes.length) this.bytes = withRoom(this.bytes, at + length + SLACK_BYTES);
    if (id + 2 > this.starts.length) {
      this.starts = withRoom(this.starts, id + 2);
      this.partitions = withRoom(this.partitions, id + 2);
    }
    copyBytes(bytes, start, this.bytes, at, length);
    this.starts[id + 1] = at + length;
    this.partitions[id] = partition;
    if (this.count * SLOT > 0.6 * this.#slots.length) this.#grow();
    return id;
  }

  #grow(): void {
    const old = this.#slots;
    const slots = (this.#slots = new Int32Array(2 * old.length));
    const mask = slots.length - SLOT;
    for (let from = 0; from < old.length; from += SLOT) {
      if (old[from] === 0) continue;
      const partition = this.partitionCount > 1 ? this.partitions[old[from] - 1] : 0;
      let slot = (hashOf(old[from + 1], old[from + 2], old[from + 3], partition) << 2) & mask;
      while (slots[slot] !== 0) slot = (slot + SLOT) & mask;
      for (let word = 0; word < SLOT; word++) slots[slot + word] = old[from + word];
    }
  }
}
