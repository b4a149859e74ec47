import { type Class, defineClass } from '../../../java/runtime/classes.ts';
import { configuredClass } from '../../execution/configuredClass.ts';
import { LAZY_FORMAT, lazily, NOWHERE, OldAppendingWriter } from '../../execution/files/writers.ts';
import type { FileSystem } from '../../fs/FileSystem.ts';
import { MRJobConfig } from '../../mapreduce/MRJobConfig.ts';
import type { Progressable } from '../../util/Progressable.ts';
import { ReflectionUtils } from '../../util/ReflectionUtils.ts';
import { SequenceFileOutputFormat } from '../binaryFormats.ts';
import { FileOutputFormat, TextOutputFormat } from '../FileOutputFormat.ts';
import { OutputFormat, type RecordWriter } from '../interfaces.ts';
import type { JobConf } from '../JobConf.ts';
import { Reporter } from '../Reporter.ts';

type Opening = [ignored: FileSystem | null, job: JobConf, name: string, progress: Progressable];

/** Throws every record away. */
export class NullOutputFormat<Key, Value> extends OutputFormat<Key, Value> {
  static {
    defineClass(this, 'org.apache.hadoop.mapred.lib.NullOutputFormat');
  }

  getRecordWriter(): RecordWriter<Key, Value> {
    return new OldAppendingWriter(NOWHERE);
  }

  checkOutputSpecs(): void {}
}

const wrappedBy = (job: JobConf): OutputFormat<unknown, unknown> =>
  ReflectionUtils.newInstance(configuredClass<OutputFormat<unknown, unknown>>(job, LAZY_FORMAT)!, job);

/** Wraps another format so that a task that writes nothing leaves no empty file. */
export class LazyOutputFormat<Key, Value> extends OutputFormat<Key, Value> {
  static {
    defineClass(this, 'org.apache.hadoop.mapred.lib.LazyOutputFormat');
  }

  static setOutputFormatClass(job: JobConf, format: Class): void {
    job.setOutputFormat(LazyOutputFormat);
    job.setClass(LAZY_FORMAT, format, OutputFormat);
  }

  getRecordWriter(...opening: Opening): RecordWriter<Key, Value> {
    return new OldAppendingWriter(lazily(() => wrappedBy(opening[1]).getRecordWriter(...opening), Reporter.NULL));
  }

  checkOutputSpecs(ignored: FileSystem | null, job: JobConf): void {
    wrappedBy(job).checkOutputSpecs(ignored, job);
  }
}

/** Sends each record to a file that depends on it. Override `generateFileNameForKeyValue`. */
export abstract class MultipleOutputFormat<Key, Value> extends FileOutputFormat<Key, Value> {
  static {
    defineClass(this, 'org.apache.hadoop.mapred.lib.MultipleOutputFormat');
  }

  getRecordWriter(...[ignored, job, name, progress]: Opening): RecordWriter<Key, Value> {
    const leaf = this.generateLeafFileName(name);
    const writers = new Map<string, RecordWriter<Key, Value>>();
    return new OldAppendingWriter({
      append: (key: Key, value: Value) => {
        const file = this.getInputFileBasedOutputFileName(job, this.generateFileNameForKeyValue(key, value, leaf));
        if (!writers.has(file)) writers.set(file, this.getBaseRecordWriter(ignored, job, file, progress));
        writers.get(file)!.write(this.generateActualKey(key, value), this.generateActualValue(key, value));
      },
      close: () => writers.forEach((writer) => writer.close(Reporter.NULL)),
    });
  }

  protected abstract getBaseRecordWriter(...opening: Opening): RecordWriter<Key, Value>;

  protected generateLeafFileName(name: string): string {
    return name;
  }

  protected generateFileNameForKeyValue(_key: Key, _value: Value, name: string): string {
    return name;
  }

  protected generateActualKey(key: Key, _value: Value): Key {
    return key;
  }

  protected generateActualValue(_key: Key, value: Value): Value {
    return value;
  }

  protected getInputFileBasedOutputFileName(job: JobConf, name: string): string {
    const input = job.get(MRJobConfig.MAP_INPUT_FILE);
    const kept = input === null ? 0 : job.getInt('mapred.outputformat.numOfTrailingLegs', 0);
    return kept > 0 ? input!.split('/').slice(-kept).join('/') : name;
  }
}

export class MultipleTextOutputFormat<Key, Value> extends MultipleOutputFormat<Key, Value> {
  static {
    defineClass(this, 'org.apache.hadoop.mapred.lib.MultipleTextOutputFormat');
  }

  protected getBaseRecordWriter(ignored: FileSystem | null, job: JobConf, name: string): RecordWriter<Key, Value> {
    return new TextOutputFormat<Key, Value>().getRecordWriter(ignored, job, name);
  }
}

export class MultipleSequenceFileOutputFormat<Key, Value> extends MultipleOutputFormat<Key, Value> {
  static {
    defineClass(this, 'org.apache.hadoop.mapred.lib.MultipleSequenceFileOutputFormat');
  }

  protected getBaseRecordWriter(ignored: FileSystem | null, job: JobConf, name: string): RecordWriter<Key, Value> {
    return new SequenceFileOutputFormat<Key, Value>().getRecordWriter(ignored, job, name);
  }
}
