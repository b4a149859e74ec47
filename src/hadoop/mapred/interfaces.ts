// The interfaces of the old API.
import { Closeable } from '../../java/library/io/interfaces.ts';
import type { JavaIterator } from '../../java/library/util/JavaIterator.ts';
import { defineInterface } from '../../java/runtime/classes.ts';
import type { FileSystem } from '../fs/FileSystem.ts';
import { Writable } from '../io/Writable.ts';
import type { InputSplit as AnySplit } from '../mapreduce/formats.ts';
import type { Progressable } from '../util/Progressable.ts';
import type { JobConf } from './JobConf.ts';
import type { Reporter } from './Reporter.ts';

/** Something that is shown the job's settings as soon as it is made. */
export abstract class JobConfigurable {
  static {
    defineInterface(this, 'org.apache.hadoop.mapred.JobConfigurable', { recognisedBy: ['configure'] });
  }

  abstract configure(job: JobConf): void;
}

/** Takes the records that a mapper or a reducer emits. */
export abstract class OutputCollector<Key, Value> {
  static {
    defineInterface(this, 'org.apache.hadoop.mapred.OutputCollector', { functional: 'collect' });
  }

  /** Emits one record. Both objects are copied at once. */
  abstract collect(key: Key, value: Value): void;
}

/** Turns each input record into any number of intermediate records. Extend `MapReduceBase` as well. */
export abstract class Mapper<KeyIn, ValueIn, KeyOut, ValueOut> extends JobConfigurable {
  static {
    defineInterface(this, 'org.apache.hadoop.mapred.Mapper', {
      interfaces: [Closeable],
      recognisedBy: ['map', 'close'],
    });
  }

  abstract map(key: KeyIn, value: ValueIn, output: OutputCollector<KeyOut, ValueOut>, reporter: Reporter): void;
  abstract close(): void;
}

/** Turns each key and its values into any number of output records. Extend `MapReduceBase` as well. */
export abstract class Reducer<KeyIn, ValueIn, KeyOut, ValueOut> extends JobConfigurable {
  static {
    defineInterface(this, 'org.apache.hadoop.mapred.Reducer', {
      interfaces: [Closeable],
      recognisedBy: ['reduce', 'close'],
    });
  }

  abstract reduce(
    key: KeyIn,
    values: JavaIterator<ValueIn>,
    output: OutputCollector<KeyOut, ValueOut>,
    reporter: Reporter,
  ): void;
  abstract close(): void;
}

/** Chooses the reducer for each record that a mapper emits. */
export abstract class Partitioner<Key, Value> extends JobConfigurable {
  static {
    defineInterface(this, 'org.apache.hadoop.mapred.Partitioner', { recognisedBy: ['getPartition'] });
  }

  abstract getPartition(key: Key, value: Value, partitionCount: number): number;
}

/** Feeds a whole split to a mapper. */
export abstract class MapRunnable<KeyIn, ValueIn, KeyOut, ValueOut> extends JobConfigurable {
  static {
    defineInterface(this, 'org.apache.hadoop.mapred.MapRunnable');
  }

  abstract run(
    input: RecordReader<KeyIn, ValueIn>,
    output: OutputCollector<KeyOut, ValueOut>,
    reporter: Reporter,
  ): void;
}

export abstract class InputSplit extends Writable {
  static {
    defineInterface(this, 'org.apache.hadoop.mapred.InputSplit');
  }

  abstract getLength(): bigint | number;
  abstract getLocations(): string[];
}

export abstract class InputFormat<Key, Value> {
  static {
    defineInterface(this, 'org.apache.hadoop.mapred.InputFormat', { recognisedBy: ['getSplits', 'getRecordReader'] });
  }

  /** @param wanted The number of splits is a hint. */
  abstract getSplits(job: JobConf, wanted: number): AnySplit[];
  abstract getRecordReader(split: AnySplit, job: JobConf, reporter: Reporter): RecordReader<Key, Value>;
}

export abstract class RecordReader<Key, Value> extends Closeable {
  static {
    defineInterface(this, 'org.apache.hadoop.mapred.RecordReader');
  }

  /** Fills both objects with the next record. False at the end of the split. */
  abstract next(key: Key, value: Value): boolean;
  abstract createKey(): Key;
  abstract createValue(): Value;
  abstract getPos(): bigint;
  abstract getProgress(): number;
}

export abstract class OutputFormat<Key, Value> {
  static {
    defineInterface(this, 'org.apache.hadoop.mapred.OutputFormat', { recognisedBy: ['getRecordWriter'] });
  }

  abstract getRecordWriter(
    ignored: FileSystem | null,
    job: JobConf,
    name: string,
    progress: Progressable,
  ): RecordWriter<Key, Value>;
  abstract checkOutputSpecs(ignored: FileSystem | null, job: JobConf): void;
}

export abstract class RecordWriter<Key, Value> {
  static {
    defineInterface(this, 'org.apache.hadoop.mapred.RecordWriter');
  }

  abstract write(key: Key, value: Value): void;
  abstract close(reporter: Reporter): void;
}
