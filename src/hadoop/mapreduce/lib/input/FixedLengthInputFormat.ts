import { defineClass } from '../../../../java/runtime/classes.ts';
import type { Configuration } from '../../../conf/Configuration.ts';
import { codecFor } from '../../../execution/files/codecs.ts';
import { FIXED_RECORD_LENGTH, FixedRecords } from '../../../execution/files/FixedRecords.ts';
import { ScanningReader } from '../../../execution/files/readers.ts';
import type { Path } from '../../../fs/Path.ts';
import type { BytesWritable } from '../../../io/BytesWritable.ts';
import type { LongWritable } from '../../../io/LongWritable.ts';
import type { RecordReader } from '../../formats.ts';
import type { JobContext } from '../../JobContext.ts';
import { FileInputFormat } from './FileInputFormat.ts';

/** Reads records that all have the same number of bytes. The key is the record's position in the file. */
export class FixedLengthInputFormat extends FileInputFormat<LongWritable, BytesWritable> {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.lib.input.FixedLengthInputFormat');
  }

  static readonly FIXED_RECORD_LENGTH = FIXED_RECORD_LENGTH;

  static setRecordLength(conf: Configuration, bytes: number): void {
    conf.setInt(FIXED_RECORD_LENGTH, bytes);
  }

  static getRecordLength(conf: Configuration): number {
    return conf.getInt(FIXED_RECORD_LENGTH, 0);
  }

  createRecordReader(): RecordReader<LongWritable, BytesWritable> {
    return new ScanningReader((conf, split) => new FixedRecords(conf, split));
  }

  protected override isSplitable(job: JobContext, file: Path): boolean {
    return codecFor(job.getConfiguration(), file) === null;
  }
}
