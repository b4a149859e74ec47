import { defineClass } from '../../java/runtime/classes.ts';
import type { Configuration } from '../conf/Configuration.ts';
import { cast } from '../execution/cast.ts';
import { codecFor } from '../execution/files/codecs.ts';
import { KeyValueLines } from '../execution/files/KeyValueLines.ts';
import { OldScanningReader } from '../execution/files/readers.ts';
import { recordDelimiterOf, SplitLines } from '../execution/files/SplitLines.ts';
import type { FileSystem } from '../fs/FileSystem.ts';
import type { Path } from '../fs/Path.ts';
import type { LongWritable } from '../io/LongWritable.ts';
import type { Text } from '../io/Text.ts';
import type { InputSplit } from '../mapreduce/formats.ts';
import { FileInputFormat, FileSplit } from './FileInputFormat.ts';
import { JobConfigurable, type RecordReader } from './interfaces.ts';
import type { JobConf } from './JobConf.ts';

/** Reads a split as lines. The key is the line's position in the file, in bytes. */
export class LineRecordReader extends OldScanningReader<LongWritable, Text> {
  static {
    defineClass(this, 'org.apache.hadoop.mapred.LineRecordReader');
  }

  constructor(conf: Configuration, split: FileSplit, delimiter: Uint8Array | null = null) {
    super(new SplitLines(conf, split, delimiter));
  }
}

export class KeyValueLineRecordReader extends OldScanningReader<Text, Text> {
  static {
    defineClass(this, 'org.apache.hadoop.mapred.KeyValueLineRecordReader');
  }

  constructor(conf: Configuration, split: FileSplit) {
    super(new KeyValueLines(conf, split));
  }
}

/** A format whose files may be compressed, and then cannot be split. */
export abstract class CompressibleInputFormat<Key, Value> extends FileInputFormat<Key, Value> {
  #conf: Configuration | undefined;

  configure(job: JobConf): void {
    this.#conf = job;
  }

  protected override isSplitable(fileSystem: FileSystem, file: Path): boolean {
    return codecFor(this.#conf ?? fileSystem.getConf()!, file) === null;
  }
}

/** The default input: each line is a value, and its position in the file is the key. */
export class TextInputFormat extends CompressibleInputFormat<LongWritable, Text> {
  static {
    defineClass(this, 'org.apache.hadoop.mapred.TextInputFormat', [JobConfigurable]);
  }

  getRecordReader(split: InputSplit, job: JobConf): RecordReader<LongWritable, Text> {
    return new LineRecordReader(job, cast(split, FileSplit), recordDelimiterOf(job));
  }
}

/** Reads lines, and cuts each at its first tab into a key and a value. */
export class KeyValueTextInputFormat extends CompressibleInputFormat<Text, Text> {
  static {
    defineClass(this, 'org.apache.hadoop.mapred.KeyValueTextInputFormat', [JobConfigurable]);
  }

  getRecordReader(split: InputSplit, job: JobConf): RecordReader<Text, Text> {
    return new KeyValueLineRecordReader(job, cast(split, FileSplit));
  }
}
