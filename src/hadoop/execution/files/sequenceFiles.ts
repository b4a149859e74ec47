// What the SequenceFile and MapFile formats of both APIs share.
import type { Class } from '../../../java/runtime/classes.ts';
import { stringOf } from '../../../java/runtime/objects.ts';
import type { Configuration } from '../../conf/Configuration.ts';
import type { FileStatus } from '../../fs/FileStatus.ts';
import { Path } from '../../fs/Path.ts';
import type { CompressionCodec } from '../../io/compress/CompressionCodec.ts';
import { CompressionType } from '../../io/sequence/CompressionType.ts';
import { MapReader } from '../../io/sequence/MapReader.ts';
import { DATA_FILE_NAME, MapWriter } from '../../io/sequence/MapWriter.ts';
import { Reader } from '../../io/sequence/Reader.ts';
import { Writer } from '../../io/sequence/Writer.ts';
import type { Text } from '../../io/Text.ts';
import type { Writable } from '../../io/Writable.ts';
import type { WritableComparable } from '../../io/WritableComparable.ts';
import type { JobConf } from '../../mapred/JobConf.ts';
import type { Partitioner } from '../../mapreduce/formats.ts';
import { ReflectionUtils } from '../../util/ReflectionUtils.ts';
import type { FileRange } from './FileRange.ts';
import { COMPRESS_TYPE, outputCodecOf } from './outputFiles.ts';
import { progressWithin, type Scanner } from './readers.ts';
import { TextScanner } from './TextScanner.ts';

/** A split begins at its first sync marker, and ends at the first one past its end. */
export class SequenceRecords implements Scanner<Writable, Writable> {
  readonly #reader: Reader;
  readonly #start: number;
  readonly #end: number;
  #hasMore: boolean;

  constructor(
    private readonly conf: Configuration,
    split: FileRange,
  ) {
    this.#reader = new Reader(conf, Reader.file(split.getPath()));
    if (split.getStart() > this.position) this.#reader.sync(split.getStart());
    this.#start = this.position;
    this.#end = Number(split.getStart() + split.getLength());
    this.#hasMore = this.#start < this.#end;
  }

  get position(): number {
    return Number(this.#reader.getPosition());
  }

  get progress(): number {
    return progressWithin(this.#start, this.#end, this.position);
  }

  createKey(): Writable {
    return ReflectionUtils.newInstance(this.#reader.getKeyClass(), this.conf);
  }

  createValue(): Writable {
    return ReflectionUtils.newInstance(this.#reader.getValueClass(), this.conf);
  }

  next(key: Writable, value: Writable): boolean {
    const isPastEnd = this.position >= this.#end;
    this.#hasMore &&= this.#reader.next(key) && !(isPastEnd && this.#reader.syncSeen());
    if (this.#hasMore) this.#reader.getCurrentValue(value);
    return this.#hasMore;
  }

  close(): void {
    this.#reader.close();
  }
}

export class SequenceRecordsAsText extends TextScanner<Writable, Writable> {
  constructor(conf: Configuration, split: FileRange) {
    super(new SequenceRecords(conf, split));
  }

  protected convert(sourceKey: Writable, sourceValue: Writable, key: Text, value: Text): void {
    key.set(stringOf(sourceKey));
    value.set(stringOf(sourceValue));
  }
}

/** A folder among the inputs is taken for a MapFile. */
export function dataFileOf(conf: Configuration, file: FileStatus): FileStatus {
  const path = file.getPath();
  return file.isDirectory() ? path.getFileSystem(conf).getFileStatus(new Path(path, DATA_FILE_NAME)) : file;
}

export const compressionTypeOf = (conf: Configuration): CompressionType =>
  CompressionType.valueOf(conf.get(COMPRESS_TYPE, 'RECORD'));

function compressionOf(conf: Configuration): unknown {
  const codec = outputCodecOf(conf) as CompressionCodec | null;
  return Writer.compression(codec ? compressionTypeOf(conf) : CompressionType.NONE, codec);
}

export function createSequenceFile(conf: Configuration, path: Path, keyClass: Class, valueClass: Class): Writer {
  return new Writer(
    conf,
    Writer.file(path),
    Writer.keyClass(keyClass),
    Writer.valueClass(valueClass),
    compressionOf(conf),
  );
}

export function createMapFile(conf: JobConf, path: Path): MapWriter {
  const classes = [MapWriter.keyClass(conf.getOutputKeyClass()), MapWriter.valueClass(conf.getOutputValueClass())];
  return new MapWriter(conf, path, ...classes, compressionOf(conf));
}

/** One for each reducer's file, in their order. */
export function openMapFiles(conf: Configuration, folder: Path): MapReader[] {
  const paths = folder
    .getFileSystem(conf)
    .listStatus(folder)
    .map((status) => status.getPath());
  return paths.filter((path) => !/^[._]/.test(path.getName())).map((path) => new MapReader(path, conf));
}

export function findEntry(
  readers: MapReader[],
  partitioner: Partitioner<unknown, unknown>,
  key: WritableComparable,
  value: Writable,
): Writable | null {
  return readers[readers.length > 1 ? partitioner.getPartition(key, value, readers.length) : 0].get(key, value);
}
