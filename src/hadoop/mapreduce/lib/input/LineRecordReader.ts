import { defineClass } from '../../../../java/runtime/classes.ts';
import { ScanningReader } from '../../../execution/files/readers.ts';
import { MAX_LINE_LENGTH, SplitLines } from '../../../execution/files/SplitLines.ts';
import type { LongWritable } from '../../../io/LongWritable.ts';
import type { Text } from '../../../io/Text.ts';

/** Reads a split as lines. The key is the line's position in the file, in bytes. */
export class LineRecordReader extends ScanningReader<LongWritable, Text> {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.lib.input.LineRecordReader');
  }

  static readonly MAX_LINE_LENGTH = MAX_LINE_LENGTH;

  constructor(delimiter: Uint8Array | null = null) {
    super((conf, split) => new SplitLines(conf, split, delimiter));
  }
}
