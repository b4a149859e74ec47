import { defineClass } from '../../../../java/runtime/classes.ts';
import type { Configuration } from '../../../conf/Configuration.ts';
import { codecFor } from '../../../execution/files/codecs.ts';
import { divideLine, findSeparator, KEY_VALUE_SEPARATOR, separatorOf } from '../../../execution/files/SplitLines.ts';
import type { Path } from '../../../fs/Path.ts';
import { Text } from '../../../io/Text.ts';
import { type InputSplit, RecordReader } from '../../formats.ts';
import type { JobContext } from '../../JobContext.ts';
import type { TaskAttemptContext } from '../../TaskAttemptContext.ts';
import { FileInputFormat } from './FileInputFormat.ts';
import { LineRecordReader } from './LineRecordReader.ts';

export class KeyValueLineRecordReader extends RecordReader<Text, Text> {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.lib.input.KeyValueLineRecordReader');
  }

  static readonly KEY_VALUE_SEPARATOR = KEY_VALUE_SEPARATOR;
  static readonly KEY_VALUE_SEPERATOR = KEY_VALUE_SEPARATOR;
  static readonly findSeparator = findSeparator;

  readonly #lines = new LineRecordReader();
  readonly #separator: number;
  readonly #key = new Text();
  readonly #value = new Text();

  constructor(conf: Configuration) {
    super();
    this.#separator = separatorOf(conf);
  }

  initialize(split: InputSplit, context: TaskAttemptContext): void {
    this.#lines.initialize(split, context);
  }

  nextKeyValue(): boolean {
    if (!this.#lines.nextKeyValue()) return false;
    divideLine(this.#lines.getCurrentValue(), this.#separator, this.#key, this.#value);
    return true;
  }

  getCurrentKey(): Text {
    return this.#key;
  }

  getCurrentValue(): Text {
    return this.#value;
  }

  getProgress(): number {
    return this.#lines.getProgress();
  }

  close(): void {
    this.#lines.close();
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
