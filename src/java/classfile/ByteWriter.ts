/** Collects big-endian values. Negative numbers are written in two's complement. */
export class ByteWriter {
  length = 0;
  #buffer = new Uint8Array(256);

  u1(value: number): this {
    this.#reserve(1);
    this.#buffer[this.length++] = value;
    return this;
  }

  u2(value: number): this {
    return this.u1(value >> 8).u1(value);
  }

  u4(value: number): this {
    return this.u2(value >> 16).u2(value);
  }

  append(bytes: Uint8Array): this {
    this.#reserve(bytes.length);
    this.#buffer.set(bytes, this.length);
    this.length += bytes.length;
    return this;
  }

  /** Writes the count in two bytes, then the items. */
  list<Item>(items: readonly Item[], writeItem: (item: Item, index: number) => unknown): this {
    this.u2(items.length);
    items.forEach(writeItem);
    return this;
  }

  /** Puts in front of whatever `write` writes its length, in four bytes. */
  sized(write: () => unknown): this {
    const start = this.u4(0).length;
    write();
    const end = this.length;
    this.length = start - 4;
    this.u4(end - start).length = end;
    return this;
  }

  toBytes(): Uint8Array {
    return this.#buffer.slice(0, this.length);
  }

  #reserve(count: number): void {
    if (this.length + count <= this.#buffer.length) return;
    const larger = new Uint8Array(2 * (this.length + count));
    larger.set(this.#buffer);
    this.#buffer = larger;
  }
}
