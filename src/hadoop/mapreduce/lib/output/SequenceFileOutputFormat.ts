import { type Class, defineClass } from '../../../../java/runtime/classes.ts';
import type { Configuration } from '../../../conf/Configuration.ts';
import { COMPRESS_TYPE } from '../../../execution/files/outputFiles.ts';
import {
  compressionTypeOf,
  createMapFile,
  createSequenceFile,
  findEntry,
  openMapFiles,
} from '../../../execution/files/sequenceFiles.ts';
import { AppendingWriter } from '../../../execution/files/writers.ts';
import type { Path } from '../../../fs/Path.ts';
import type { CompressionType } from '../../../io/sequence/CompressionType.ts';
import type { MapReader } from '../../../io/sequence/MapReader.ts';
import type { Writer } from '../../../io/sequence/Writer.ts';
import type { Writable } from '../../../io/Writable.ts';
import type { WritableComparable } from '../../../io/WritableComparable.ts';
import type { RecordWriter } from '../../formats.ts';
import type { Job } from '../../Job.ts';
import type { JobContext } from '../../JobContext.ts';
import type { TaskAttemptContext } from '../../TaskAttemptContext.ts';
import { FileOutputFormat } from './FileOutputFormat.ts';

/** Writes keys and values in their binary form, for another job to read. */
export class SequenceFileOutputFormat<Key, Value> extends FileOutputFormat<Key, Value> {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.lib.output.SequenceFileOutputFormat');
  }

  static getOutputCompressionType(job: JobContext): CompressionType {
    return compressionTypeOf(job.getConfiguration());
  }

  /** Also turns compression on. */
  static setOutputCompressionType(job: Job, type: CompressionType): void {
    FileOutputFormat.setCompressOutput(job, true);
    job.getConfiguration().set(COMPRESS_TYPE, type.name());
  }

  getRecordWriter(context: TaskAttemptContext): RecordWriter<Key, Value> {
    return new AppendingWriter(
      this.getSequenceWriter(context, context.getOutputKeyClass(), context.getOutputValueClass()),
    );
  }

  protected getSequenceWriter(context: TaskAttemptContext, keyClass: Class, valueClass: Class): Writer {
    return createSequenceFile(context.getConfiguration(), this.getDefaultWorkFile(context, ''), keyClass, valueClass);
  }
}

/** Writes sorted keys with an index, so that one can be looked up. */
export class MapFileOutputFormat extends FileOutputFormat<WritableComparable, Writable> {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.lib.output.MapFileOutputFormat');
  }

  static readonly getEntry = findEntry;

  static getReaders(folder: Path, conf: Configuration): MapReader[] {
    return openMapFiles(conf, folder);
  }

  getRecordWriter(context: TaskAttemptContext): RecordWriter<WritableComparable, Writable> {
    return new AppendingWriter(createMapFile(context.getConfiguration(), this.getDefaultWorkFile(context, '')));
  }
}
