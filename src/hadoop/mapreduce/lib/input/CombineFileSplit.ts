import type { DataInput } from '../../../../java/library/io/DataInput.ts';
import type { DataOutput } from '../../../../java/library/io/DataOutput.ts';
import { defineClass } from '../../../../java/runtime/classes.ts';
import { Path } from '../../../fs/Path.ts';
import { Text } from '../../../io/Text.ts';
import { Writable } from '../../../io/Writable.ts';
import { InputSplit } from '../../formats.ts';

type Longs = BigInt64Array;

/** Ranges of several files that one map task reads in turn. */
export class CombineFileSplit extends InputSplit {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.lib.input.CombineFileSplit', [Writable]);
  }

  #paths: Path[];
  #starts: Longs;
  #lengths: Longs;
  readonly #hosts: string[];

  constructor(paths?: Path[], lengths?: Longs);
  constructor(paths: Path[], starts: Longs, lengths: Longs, hosts: string[]);
  constructor(paths: Path[] = [], first: Longs = new BigInt64Array(0), lengths?: Longs, hosts: string[] = []) {
    super();
    this.#paths = paths;
    this.#starts = lengths ? first : new BigInt64Array(paths.length);
    this.#lengths = lengths ?? first;
    this.#hosts = hosts;
  }

  getNumPaths(): number {
    return this.#paths.length;
  }

  getPaths(): Path[] {
    return this.#paths;
  }

  getPath(index: number): Path {
    return this.#paths[index];
  }

  getStartOffsets(): Longs {
    return this.#starts;
  }

  getOffset(index: number): bigint {
    return this.#starts[index];
  }

  getLengths(): Longs {
    return this.#lengths;
  }

  /** Of one range, or of all together. */
  getLength(index?: number): bigint {
    return index === undefined ? this.#lengths.reduce((sum, length) => sum + length, 0n) : this.#lengths[index];
  }

  getLocations(): string[] {
    return this.#hosts;
  }

  write(out: DataOutput): void {
    const writeAll = <Item>(items: ArrayLike<Item>, write: (item: Item) => void): void => {
      out.writeInt(items.length);
      Array.from(items).forEach((item) => write(item));
    };
    out.writeLong(this.getLength());
    writeAll(this.#lengths, (length) => out.writeLong(length));
    writeAll(this.#paths, (path) => Text.writeString(out, path.toString()));
    writeAll(this.#starts, (start) => out.writeLong(start));
  }

  readFields(input: DataInput): void {
    const readAll = <Item>(read: () => Item): Item[] => Array.from({ length: input.readInt() }, read);
    input.readLong();
    this.#lengths = BigInt64Array.from(readAll(() => input.readLong()));
    this.#paths = readAll(() => new Path(Text.readString(input)));
    this.#starts = BigInt64Array.from(readAll(() => input.readLong()));
  }

  override toString(): string {
    const ranges = this.#paths.map(
      (path, index) => `${path.toUri().getPath()}:${this.#starts[index]}+${this.#lengths[index]}`,
    );
    return `Paths:${ranges.join(',')}`;
  }
}
