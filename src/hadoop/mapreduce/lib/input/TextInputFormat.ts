import { defineClass } from '../../../../java/runtime/classes.ts';
import { codecFor } from '../../../execution/files/codecs.ts';
import { recordDelimiterOf } from '../../../execution/files/SplitLines.ts';
import type { Path } from '../../../fs/Path.ts';
import type { LongWritable } from '../../../io/LongWritable.ts';
import type { Text } from '../../../io/Text.ts';
import type { InputSplit, RecordReader } from '../../formats.ts';
import type { JobContext } from '../../JobContext.ts';
import type { TaskAttemptContext } from '../../TaskAttemptContext.ts';
import { FileInputFormat } from './FileInputFormat.ts';
import { LineRecordReader } from './LineRecordReader.ts';

/** The default input: each line is a value, and its position in the file is the key. */
export class TextInputFormat extends FileInputFormat<LongWritable, Text> {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.lib.input.TextInputFormat');
  }

  createRecordReader(_split: InputSplit, context: TaskAttemptContext): RecordReader<LongWritable, Text> {
    return new LineRecordReader(recordDelimiterOf(context.getConfiguration()));
  }

  protected override isSplitable(job: JobContext, file: Path): boolean {
    return codecFor(job.getConfiguration(), file) === null;
  }
}
