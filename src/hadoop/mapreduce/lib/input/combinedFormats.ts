import type { Integer } from '../../../../java/library/lang/Integer.ts';
import { defineClass } from '../../../../java/runtime/classes.ts';
import type { LongWritable } from '../../../io/LongWritable.ts';
import type { Text } from '../../../io/Text.ts';
import type { InputFormat, InputSplit, RecordReader } from '../../formats.ts';
import type { TaskAttemptContext } from '../../TaskAttemptContext.ts';
import { CombineFileInputFormat } from './CombineFileInputFormat.ts';
import { CombineFileRecordReader, CombineFileRecordReaderWrapper } from './CombineFileRecordReader.ts';
import type { CombineFileSplit } from './CombineFileSplit.ts';
import { SequenceFileInputFormat } from './SequenceFileInputFormat.ts';
import { TextInputFormat } from './TextInputFormat.ts';

function readEachWith<Key, Value>(
  format: InputFormat<Key, Value>,
  split: InputSplit,
  context: TaskAttemptContext,
): RecordReader<Key, Value> {
  class Wrapper extends CombineFileRecordReaderWrapper<Key, Value> {
    constructor(...args: [CombineFileSplit, TaskAttemptContext, Integer]) {
      super(format, ...args);
    }
  }
  return new CombineFileRecordReader(split as CombineFileSplit, context, Wrapper);
}

/** Like `TextInputFormat`, with many small files to each mapper. */
export class CombineTextInputFormat extends CombineFileInputFormat<LongWritable, Text> {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.lib.input.CombineTextInputFormat');
  }

  createRecordReader(split: InputSplit, context: TaskAttemptContext): RecordReader<LongWritable, Text> {
    return readEachWith(new TextInputFormat(), split, context);
  }
}

export class CombineSequenceFileInputFormat<Key, Value> extends CombineFileInputFormat<Key, Value> {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.lib.input.CombineSequenceFileInputFormat');
  }

  createRecordReader(split: InputSplit, context: TaskAttemptContext): RecordReader<Key, Value> {
    return readEachWith(new SequenceFileInputFormat<Key, Value>(), split, context);
  }
}
