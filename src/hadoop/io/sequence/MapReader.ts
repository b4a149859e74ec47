import { Closeable } from '../../../java/library/io/interfaces.ts';
import { type Class, defineClass, defineInterface } from '../../../java/runtime/classes.ts';
import { Configuration } from '../../conf/Configuration.ts';
import type { FileSystem } from '../../fs/FileSystem.ts';
import { Path } from '../../fs/Path.ts';
import { LongWritable } from '../LongWritable.ts';
import type { Writable } from '../Writable.ts';
import type { WritableComparable } from '../WritableComparable.ts';
import { WritableComparator } from '../WritableComparator.ts';
import { DATA_FILE_NAME, INDEX_FILE_NAME } from './MapWriter.ts';
import { ReaderOption } from './options.ts';
import { Reader } from './Reader.ts';

type Key = WritableComparable;
type MapReaderArguments =
  | [folder: Path, conf: Configuration, ...options: ReaderOption[]]
  | [fileSystem: FileSystem, folder: string, conf: Configuration]
  | [fileSystem: FileSystem, folder: string, comparator: WritableComparator | null, conf: Configuration];

interface IndexEntry {
  readonly key: Key;
  readonly position: bigint;
}

class MapReaderOption extends ReaderOption {
  static {
    defineInterface(this, 'org.apache.hadoop.io.MapFile$Reader$Option');
  }
}

/** Looks keys up in a MapFile, or reads it in order. */
export class MapReader extends Closeable {
  static {
    defineClass(this, 'org.apache.hadoop.io.MapFile$Reader');
  }

  static readonly Option = MapReaderOption;

  readonly #data: Reader;
  readonly #indexFile: Reader;
  readonly #comparator: WritableComparator;
  readonly #firstPosition: bigint;
  readonly #index: IndexEntry[] = [];

  constructor(...args: MapReaderArguments) {
    super();
    const conf = args.find((each) => each instanceof Configuration)!;
    const folder = args[0] instanceof Path ? args[0] : new Path(args[1] as string);
    this.#data = new Reader(conf, Reader.file(new Path(folder, DATA_FILE_NAME)));
    this.#indexFile = new Reader(conf, Reader.file(new Path(folder, INDEX_FILE_NAME)));
    this.#firstPosition = this.#data.getPosition();
    this.#comparator =
      args
        .map((each) => (each instanceof ReaderOption ? each.settings.comparator : each))
        .find((each) => each instanceof WritableComparator) ?? WritableComparator.get(this.getKeyClass(), conf);
  }

  static comparator(comparator: WritableComparator): MapReaderOption {
    return new MapReaderOption({ comparator });
  }

  getKeyClass(): Class<Key> {
    return this.#data.getKeyClass() as Class<Key>;
  }

  getValueClass(): Class<Writable> {
    return this.#data.getValueClass();
  }

  reset(): void {
    this.#data.seek(this.#firstPosition);
  }

  next(key: Key, value: Writable): boolean {
    return this.#data.next(key, value);
  }

  /** Moves past the key, or past the first one after it. Returns whether the key itself is there. */
  seek(key: Key): boolean {
    const found = this.#scanTo(key).atOrAfter;
    return found !== null && this.#comparator.compare(key, found) === 0;
  }

  /** Fills and returns the value of a key. Returns null if the key is not there. */
  get<Value extends Writable>(key: Key, value: Value): Value | null {
    if (!this.seek(key)) return null;
    this.#data.getCurrentValue(value);
    return value;
  }

  /** Returns the key itself or else its neighbour, by default the one after, and fills the value. */
  getClosest(key: Key, value: Writable, before = false): Key | null {
    const { previous, atOrAfter } = this.#scanTo(key);
    const isExact = atOrAfter !== null && this.#comparator.compare(key, atOrAfter) === 0;
    const closest = before && !isExact ? previous && this.#scanTo(previous).atOrAfter : atOrAfter;
    if (closest) this.#data.getCurrentValue(value);
    return closest;
  }

  midKey(): Key | null {
    const index = this.#loadIndex();
    return index[(index.length - 1) >> 1]?.key ?? null;
  }

  finalKey(key: Key): void {
    const position = this.#data.getPosition();
    this.#data.seek(this.#loadIndex().at(-1)?.position ?? this.#firstPosition);
    while (this.#data.next(key));
    this.#data.seek(position);
  }

  close(): void {
    this.#indexFile.close();
    this.#data.close();
  }

  #loadIndex(): IndexEntry[] {
    const position = new LongWritable();
    for (let key; this.#indexFile.next((key = this.#comparator.newKey()), position);) {
      this.#index.push({ key, position: position.get() });
    }
    return this.#index;
  }

  /** Reads the data from the last indexed key before the wanted one. */
  #scanTo(wanted: Key): { previous: Key | null; atOrAfter: Key | null } {
    const index = this.#loadIndex();
    let low = 0;
    for (let high = index.length; low < high;) {
      const middle = (low + high) >> 1;
      if (this.#comparator.compare(index[middle].key, wanted) < 0) low = middle + 1;
      else high = middle;
    }
    this.#data.seek(index[low - 1]?.position ?? this.#firstPosition);
    let previous: Key | null = null;
    let key = this.#comparator.newKey();
    while (this.#data.next(key)) {
      if (this.#comparator.compare(wanted, key) <= 0) return { previous, atOrAfter: key };
      [previous, key] = [key, previous ?? this.#comparator.newKey()];
    }
    return { previous, atOrAfter: null };
  }
}
