import { ArrayList } from '../../../../java/library/util/ArrayList.ts';
import { defineClass } from '../../../../java/runtime/classes.ts';
import type { Configuration } from '../../../conf/Configuration.ts';
import { cutAtLines, LINES_PER_MAP } from '../../../execution/files/lineSplits.ts';
import type { FileStatus } from '../../../fs/FileStatus.ts';
import type { LongWritable } from '../../../io/LongWritable.ts';
import type { Text } from '../../../io/Text.ts';
import type { InputSplit, RecordReader } from '../../formats.ts';
import type { Job } from '../../Job.ts';
import type { JobContext } from '../../JobContext.ts';
import { FileInputFormat } from './FileInputFormat.ts';
import { FileSplit } from './FileSplit.ts';
import { LineRecordReader } from './LineRecordReader.ts';

/** Gives each mapper a fixed number of lines: one, unless told otherwise. */
export class NLineInputFormat extends FileInputFormat<LongWritable, Text> {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.lib.input.NLineInputFormat');
  }

  static readonly LINES_PER_MAP = LINES_PER_MAP;

  static setNumLinesPerSplit(job: Job, count: number): void {
    job.getConfiguration().setInt(LINES_PER_MAP, count);
  }

  static getNumLinesPerSplit(job: JobContext): number {
    return job.getConfiguration().getInt(LINES_PER_MAP, 1);
  }

  static getSplitsForFile(file: FileStatus, conf: Configuration, count: number): ArrayList<FileSplit> {
    return new ArrayList(cutAtLines(conf, file, count).map((range) => new FileSplit(file.getPath(), ...range)));
  }

  override getSplits(job: JobContext): ArrayList<InputSplit> {
    const count = NLineInputFormat.getNumLinesPerSplit(job);
    const splitsOf = (file: FileStatus): FileSplit[] => [
      ...NLineInputFormat.getSplitsForFile(file, job.getConfiguration(), count),
    ];
    return new ArrayList<InputSplit>([...this.listStatus(job)].flatMap(splitsOf));
  }

  createRecordReader(): RecordReader<LongWritable, Text> {
    return new LineRecordReader();
  }
}
