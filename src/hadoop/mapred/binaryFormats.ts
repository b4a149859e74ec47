import { defineClass } from '../../java/runtime/classes.ts';
import type { Configuration } from '../conf/Configuration.ts';
import { FIXED_RECORD_LENGTH, FixedRecords } from '../execution/files/FixedRecords.ts';
import { COMPRESS_TYPE } from '../execution/files/outputFiles.ts';
import { OldScanningReader } from '../execution/files/readers.ts';
import {
  compressionTypeOf,
  createMapFile,
  createSequenceFile,
  dataFileOf,
  findEntry,
  openMapFiles,
  SequenceRecords,
  SequenceRecordsAsText,
} from '../execution/files/sequenceFiles.ts';
import { OldAppendingWriter } from '../execution/files/writers.ts';
import type { FileStatus } from '../fs/FileStatus.ts';
import type { FileSystem } from '../fs/FileSystem.ts';
import type { Path } from '../fs/Path.ts';
import type { BytesWritable } from '../io/BytesWritable.ts';
import type { LongWritable } from '../io/LongWritable.ts';
import type { CompressionType } from '../io/sequence/CompressionType.ts';
import type { MapReader } from '../io/sequence/MapReader.ts';
import { SequenceFile } from '../io/SequenceFile.ts';
import type { Writable } from '../io/Writable.ts';
import { FileInputFormat, type FileSplit } from './FileInputFormat.ts';
import { FileOutputFormat } from './FileOutputFormat.ts';
import { JobConfigurable, type RecordReader, type RecordWriter } from './interfaces.ts';
import type { JobConf } from './JobConf.ts';
import { CompressibleInputFormat } from './textInput.ts';

export class FixedLengthInputFormat extends CompressibleInputFormat<LongWritable, BytesWritable> {
  static {
    defineClass(this, 'org.apache.hadoop.mapred.FixedLengthInputFormat', [JobConfigurable]);
  }

  static readonly FIXED_RECORD_LENGTH = FIXED_RECORD_LENGTH;

  static setRecordLength(conf: Configuration, bytes: number): void {
    conf.setInt(FIXED_RECORD_LENGTH, bytes);
  }

  getRecordReader(split: FileSplit, job: JobConf): RecordReader<LongWritable, BytesWritable> {
    return new OldScanningReader(new FixedRecords(job, split));
  }
}

export class SequenceFileRecordReader extends OldScanningReader<Writable, Writable> {
  static {
    defineClass(this, 'org.apache.hadoop.mapred.SequenceFileRecordReader');
  }

  constructor(conf: Configuration, split: FileSplit) {
    super(new SequenceRecords(conf, split));
  }
}

/** Reads SequenceFiles, such as another job's output. */
export class SequenceFileInputFormat extends FileInputFormat<Writable, Writable> {
  static {
    defineClass(this, 'org.apache.hadoop.mapred.SequenceFileInputFormat');
  }

  constructor() {
    super();
    this.setMinSplitSize(SequenceFile.SYNC_INTERVAL);
  }

  getRecordReader(split: FileSplit, job: JobConf): RecordReader<Writable, Writable> {
    return new SequenceFileRecordReader(job, split);
  }

  protected override listStatus(job: JobConf): FileStatus[] {
    return super.listStatus(job).map((file) => dataFileOf(job, file));
  }
}

export class SequenceFileAsTextInputFormat extends SequenceFileInputFormat {
  static {
    defineClass(this, 'org.apache.hadoop.mapred.SequenceFileAsTextInputFormat');
  }

  override getRecordReader(split: FileSplit, job: JobConf): RecordReader<Writable, Writable> {
    return new OldScanningReader<Writable, Writable>(new SequenceRecordsAsText(job, split));
  }
}

/** Writes keys and values in their binary form, for another job to read. */
export class SequenceFileOutputFormat<Key, Value> extends FileOutputFormat<Key, Value> {
  static {
    defineClass(this, 'org.apache.hadoop.mapred.SequenceFileOutputFormat');
  }

  static readonly getOutputCompressionType = compressionTypeOf;

  static setOutputCompressionType(job: JobConf, type: CompressionType): void {
    FileOutputFormat.setCompressOutput(job, true);
    job.set(COMPRESS_TYPE, type.name());
  }

  getRecordWriter(_ignored: FileSystem | null, job: JobConf, name: string): RecordWriter<Key, Value> {
    const path = FileOutputFormat.getTaskOutputPath(job, name);
    return new OldAppendingWriter(createSequenceFile(job, path, job.getOutputKeyClass(), job.getOutputValueClass()));
  }
}

export class MapFileOutputFormat<Key, Value> extends FileOutputFormat<Key, Value> {
  static {
    defineClass(this, 'org.apache.hadoop.mapred.MapFileOutputFormat');
  }

  static readonly getEntry = findEntry;

  static getReaders(_ignored: FileSystem | null, folder: Path, conf: Configuration): MapReader[] {
    return openMapFiles(conf, folder);
  }

  getRecordWriter(_ignored: FileSystem | null, job: JobConf, name: string): RecordWriter<Key, Value> {
    return new OldAppendingWriter(createMapFile(job, FileOutputFormat.getTaskOutputPath(job, name)));
  }
}
