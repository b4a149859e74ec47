import { ArrayList } from '../../../../java/library/util/ArrayList.ts';
import { defineClass } from '../../../../java/runtime/classes.ts';
import { ScanningReader, type Scanner } from '../../../execution/files/readers.ts';
import { dataFileOf, SequenceRecords, SequenceRecordsAsText } from '../../../execution/files/sequenceFiles.ts';
import type { FileStatus } from '../../../fs/FileStatus.ts';
import { SequenceFile } from '../../../io/SequenceFile.ts';
import type { Text } from '../../../io/Text.ts';
import type { RecordReader } from '../../formats.ts';
import type { JobContext } from '../../JobContext.ts';
import { FileInputFormat } from './FileInputFormat.ts';

export class SequenceFileRecordReader<Key, Value> extends ScanningReader<Key, Value> {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.lib.input.SequenceFileRecordReader');
  }

  constructor() {
    super((conf, split) => new SequenceRecords(conf, split) as Scanner<unknown, unknown> as Scanner<Key, Value>);
  }
}

/** Reads SequenceFiles, such as another job's output, with the key and value classes that they were written with. */
export class SequenceFileInputFormat<Key, Value> extends FileInputFormat<Key, Value> {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFormat');
  }

  createRecordReader(): RecordReader<Key, Value> {
    return new SequenceFileRecordReader();
  }

  protected override getFormatMinSplitSize(): bigint {
    return BigInt(SequenceFile.SYNC_INTERVAL);
  }

  protected override listStatus(job: JobContext): ArrayList<FileStatus> {
    return new ArrayList([...super.listStatus(job)].map((file) => dataFileOf(job.getConfiguration(), file)));
  }
}

/** Reads SequenceFiles, and turns each key and value into Text. */
export class SequenceFileAsTextInputFormat extends SequenceFileInputFormat<Text, Text> {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.lib.input.SequenceFileAsTextInputFormat');
  }

  override createRecordReader(): RecordReader<Text, Text> {
    return new ScanningReader((conf, split) => new SequenceRecordsAsText(conf, split));
  }
}
