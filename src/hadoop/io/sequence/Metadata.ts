import type { DataInput } from '../../../java/library/io/DataInput.ts';
import type { DataOutput } from '../../../java/library/io/DataOutput.ts';
import { IOException } from '../../../java/library/io/exceptions.ts';
import { TreeMap } from '../../../java/library/util/TreeMap.ts';
import { defineClass } from '../../../java/runtime/classes.ts';
import { Text } from '../Text.ts';
import { Writable } from '../Writable.ts';

/** Names and values in the header of a SequenceFile. */
export class Metadata extends Writable {
  static {
    defineClass(this, 'org.apache.hadoop.io.SequenceFile$Metadata');
  }

  #entries: TreeMap<Text, Text>;

  constructor(entries: TreeMap<Text, Text> | null = null) {
    super();
    this.#entries = entries ?? new TreeMap();
  }

  get(name: Text): Text | null {
    return this.#entries.get(name);
  }

  set(name: Text, value: Text): void {
    this.#entries.put(name, value);
  }

  getMetadata(): TreeMap<Text, Text> {
    return new TreeMap(this.#entries);
  }

  write(out: DataOutput): void {
    out.writeInt(this.#entries.size());
    for (const entry of this.#entries.entrySet()) {
      entry.getKey().write(out);
      entry.getValue().write(out);
    }
  }

  readFields(input: DataInput): void {
    const size = input.readInt();
    if (size < 0) throw new IOException(`Invalid size: ${size} for file metadata object`);
    this.#entries = new TreeMap();
    for (let left = size; left > 0; left--)
      this.set(new Text(Text.readString(input)), new Text(Text.readString(input)));
  }

  equals(other: unknown): boolean {
    return other instanceof Metadata && this.#entries.equals(other.#entries);
  }

  hashCode(): number {
    return this.#entries.hashCode();
  }

  override toString(): string {
    const lines = Array.from(
      this.#entries.entrySet(),
      (entry) => `\t${entry.getKey().toString()}\t${entry.getValue().toString()}\n`,
    );
    return `size: ${lines.length}\n${lines.join('')}`;
  }
}
