import type { DataOutputStream } from '../../../../java/library/io/DataOutputStream.ts';
import { defineClass } from '../../../../java/runtime/classes.ts';
import { LineWriter, OUTPUT_SEPARATOR } from '../../../execution/files/LineWriter.ts';
import { createTextFile } from '../../../execution/files/outputFiles.ts';
import { RecordWriter } from '../../formats.ts';
import type { TaskAttemptContext } from '../../TaskAttemptContext.ts';
import { FileOutputFormat } from './FileOutputFormat.ts';

class LineRecordWriter<Key, Value> extends RecordWriter<Key, Value> {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.lib.output.TextOutputFormat$LineRecordWriter');
  }

  readonly #lines: LineWriter;

  constructor(
    protected out: DataOutputStream,
    separator = '\t',
  ) {
    super();
    this.#lines = new LineWriter(separator);
  }

  write(key: Key, value: Value): void {
    this.#lines.write(this.out, key, value);
  }

  close(_context: TaskAttemptContext): void {
    this.out.close();
  }
}

/** The default output: a line for each record, with a tab between key and value. */
export class TextOutputFormat<Key, Value> extends FileOutputFormat<Key, Value> {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.lib.output.TextOutputFormat');
  }

  static readonly SEPARATOR = OUTPUT_SEPARATOR;
  static readonly SEPERATOR = OUTPUT_SEPARATOR;
  static readonly LineRecordWriter = LineRecordWriter;

  getRecordWriter(context: TaskAttemptContext): RecordWriter<Key, Value> {
    const conf = context.getConfiguration();
    const file = createTextFile(conf, (extension) => this.getDefaultWorkFile(context, extension));
    return new LineRecordWriter(file, conf.get(OUTPUT_SEPARATOR, '\t'));
  }
}
