import { IOException } from '../../../java/library/io/exceptions.ts';
import { Closeable } from '../../../java/library/io/interfaces.ts';
import { IllegalArgumentException } from '../../../java/library/lang/exceptions.ts';
import { type Class, defineClass, defineInterface } from '../../../java/runtime/classes.ts';
import { stringOf } from '../../../java/runtime/objects.ts';
import type { Configuration } from '../../conf/Configuration.ts';
import { Path } from '../../fs/Path.ts';
import type { Progressable } from '../../util/Progressable.ts';
import { ReflectionUtils } from '../../util/ReflectionUtils.ts';
import type { CompressionCodec } from '../compress/CompressionCodec.ts';
import { LongWritable } from '../LongWritable.ts';
import { SequenceFile } from '../SequenceFile.ts';
import type { Writable } from '../Writable.ts';
import type { WritableComparable } from '../WritableComparable.ts';
import { WritableComparator } from '../WritableComparator.ts';
import { CompressionType } from './CompressionType.ts';
import { WriterOption, writerSettingsOf } from './options.ts';
import { Writer } from './Writer.ts';

export const DATA_FILE_NAME = 'data';
export const INDEX_FILE_NAME = 'index';
const INTERVAL_SETTING = 'io.map.index.interval';

class MapWriterOption extends WriterOption {
  static {
    defineInterface(this, 'org.apache.hadoop.io.MapFile$Writer$Option');
  }
}

/** Writes the index of a MapFile: every so many keys, each with a position in the data file. */
export class IndexWriter {
  interval: number;
  readonly #writer: Writer;
  #sinceLast = Infinity;
  #lastPosition = -1n;

  constructor(conf: Configuration, folder: Path, keyClass: Class) {
    this.interval = conf.getInt(INTERVAL_SETTING, 128);
    this.#writer = new Writer(conf, new Path(folder, INDEX_FILE_NAME), keyClass, LongWritable, CompressionType.BLOCK);
  }

  /** With block compression the position moves only between blocks, so a block gets one entry. */
  note(key: Writable, position: bigint): void {
    if (this.#sinceLast >= this.interval && position > this.#lastPosition) {
      this.#writer.append(key, new LongWritable(position));
      this.#lastPosition = position;
      this.#sinceLast = 0;
    }
    this.#sinceLast++;
  }

  close(): void {
    this.#writer.close();
  }
}

/** Writes a MapFile. The keys must come in order. */
export class MapWriter extends Closeable {
  static {
    defineClass(this, 'org.apache.hadoop.io.MapFile$Writer');
  }

  static readonly Option = MapWriterOption;

  readonly #data: Writer;
  readonly #index: IndexWriter;
  readonly #comparator: WritableComparator;
  #lastKey: WritableComparable | undefined;

  constructor(conf: Configuration, ...args: unknown[]) {
    super();
    const settings = writerSettingsOf(args);
    if (!settings.keyClass === !settings.comparator)
      throw new IllegalArgumentException('key class or comparator option must be set');
    this.#comparator =
      settings.comparator ?? WritableComparator.get(settings.keyClass as Class<WritableComparable>, conf);
    const keyClass = this.#comparator.getKeyClass()!;
    // Like Hadoop, this ignores a FileSystem argument: the folder's name says where it is.
    const folder = settings.file!;
    this.#data = SequenceFile.createWriter(
      conf,
      new WriterOption({ ...settings, fileSystem: undefined, keyClass, file: new Path(folder, DATA_FILE_NAME) }),
    );
    this.#index = new IndexWriter(conf, folder, keyClass);
  }

  static keyClass(keyClass: Class): MapWriterOption {
    return new MapWriterOption({ keyClass });
  }

  static comparator(comparator: WritableComparator): MapWriterOption {
    return new MapWriterOption({ comparator });
  }

  static valueClass(valueClass: Class): WriterOption {
    return Writer.valueClass(valueClass);
  }

  static compression(compression: CompressionType, codec?: CompressionCodec | null): WriterOption {
    return Writer.compression(compression, codec);
  }

  static progressable(progress: Progressable | null): WriterOption {
    return Writer.progressable(progress);
  }

  static setIndexInterval(conf: Configuration, interval: number): void {
    conf.setInt(INTERVAL_SETTING, interval);
  }

  getIndexInterval(): number {
    return this.#index.interval;
  }

  setIndexInterval(interval: number): void {
    this.#index.interval = interval;
  }

  append(key: WritableComparable, value: Writable): void {
    if (this.#lastKey && this.#comparator.compare(this.#lastKey, key) > 0) {
      throw new IOException(`key out of order: ${stringOf(key)} after ${stringOf(this.#lastKey)}`);
    }
    this.#lastKey = ReflectionUtils.copy(null, key, this.#lastKey ?? this.#comparator.newKey());
    this.#index.note(key, this.#data.getLength());
    this.#data.append(key, value);
  }

  close(): void {
    this.#data.close();
    this.#index.close();
  }
}
