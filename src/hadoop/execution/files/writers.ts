// These turn something that records can be appended to into the record writer of either API.
import { defineClass } from '../../../java/runtime/classes.ts';
import { RecordWriter as OldRecordWriter } from '../../mapred/interfaces.ts';
import { RecordWriter } from '../../mapreduce/formats.ts';

export interface Appender<Key, Value> {
  append(key: Key, value: Value): void;
  close(): void;
}

export const LAZY_FORMAT = 'mapreduce.output.lazyoutputformat.outputformat';

export const NOWHERE: Appender<unknown, unknown> = { append() {}, close() {} };

/** Opens its writer at the first record, so that a task with no output leaves no file. */
export function lazily<Key, Value, Context>(
  open: () => { write(key: Key, value: Value): void; close(context: Context): void },
  context: Context,
): Appender<Key, Value> {
  let writer: ReturnType<typeof open> | undefined;
  return { append: (key, value) => (writer ??= open()).write(key, value), close: () => writer?.close(context) };
}

export class AppendingWriter<Key, Value> extends RecordWriter<Key, Value> {
  constructor(private readonly target: Appender<unknown, unknown>) {
    super();
  }

  write(key: Key, value: Value): void {
    this.target.append(key, value);
  }

  close(): void {
    this.target.close();
  }
}

export class OldAppendingWriter<Key, Value> extends AppendingWriter<Key, Value> {
  static {
    defineClass(this, 'org.apache.hadoop.mapred.FileOutputFormat$1', [OldRecordWriter]);
  }
}
