import { defineClass } from '../../../../java/runtime/classes.ts';
import { MAX_LINE_LENGTH, SplitLines } from '../../../execution/files/SplitLines.ts';
import { castSplit } from '../../../execution/splits.ts';
import { LongWritable } from '../../../io/LongWritable.ts';
import { Text } from '../../../io/Text.ts';
import { type InputSplit, RecordReader } from '../../formats.ts';
import type { TaskAttemptContext } from '../../TaskAttemptContext.ts';
import { FileSplit } from './FileSplit.ts';

/** Reads a split as lines. The key is the line's position in the file, in bytes. */
export class LineRecordReader extends RecordReader<LongWritable, Text> {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.lib.input.LineRecordReader');
  }

  static readonly MAX_LINE_LENGTH = MAX_LINE_LENGTH;

  readonly #delimiter: Uint8Array | null;
  #lines: SplitLines | undefined;
  #key: LongWritable | null = null;
  #value: Text | null = null;

  constructor(delimiter: Uint8Array | null = null) {
    super();
    this.#delimiter = delimiter;
  }

  initialize(split: InputSplit, context: TaskAttemptContext): void {
    this.#lines = new SplitLines(context.getConfiguration(), castSplit(split, FileSplit), this.#delimiter);
  }

  nextKeyValue(): boolean {
    if (this.#lines!.next((this.#key ??= new LongWritable()), (this.#value ??= new Text()))) return true;
    this.#key = this.#value = null;
    return false;
  }

  getCurrentKey(): LongWritable {
    return this.#key!;
  }

  getCurrentValue(): Text {
    return this.#value!;
  }

  getProgress(): number {
    return this.#lines?.progress ?? 0;
  }

  close(): void {
    this.#lines?.close();
  }
}
