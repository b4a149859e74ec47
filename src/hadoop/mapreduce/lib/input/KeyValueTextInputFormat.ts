import { defineClass } from '../../../../java/runtime/classes.ts';
import type { Configuration } from '../../../conf/Configuration.ts';
import { codecFor } from '../../../execution/files/codecs.ts';
import { findSeparator, KEY_VALUE_SEPARATOR, KeyValueLines } from '../../../execution/files/KeyValueLines.ts';
import { ScanningReader } from '../../../execution/files/readers.ts';
import type { Path } from '../../../fs/Path.ts';
import type { Text } from '../../../io/Text.ts';
import type { InputSplit, RecordReader } from '../../formats.ts';
import type { JobContext } from '../../JobContext.ts';
import type { TaskAttemptContext } from '../../TaskAttemptContext.ts';
import { FileInputFormat } from './FileInputFormat.ts';

export class KeyValueLineRecordReader extends ScanningReader<Text, Text> {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.lib.input.KeyValueLineRecordReader');
  }

  static readonly KEY_VALUE_SEPARATOR = KEY_VALUE_SEPARATOR;
  static readonly KEY_VALUE_SEPERATOR = KEY_VALUE_SEPARATOR;
  static readonly findSeparator = findSeparator;

  constructor(conf: Configuration) {
    super((_, split) => new KeyValueLines(conf, split));
  }
}

/** Reads lines, and cuts each at its first tab into a key and a value. */
export class KeyValueTextInputFormat extends FileInputFormat<Text, Text> {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat');
  }

  createRecordReader(_split: InputSplit, context: TaskAttemptContext): RecordReader<Text, Text> {
    return new KeyValueLineRecordReader(context.getConfiguration());
  }

  protected override isSplitable(job: JobContext, file: Path): boolean {
    return codecFor(job.getConfiguration(), file) === null;
  }
}
