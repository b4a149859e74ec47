import { IOException } from '../../../../java/library/io/exceptions.ts';
import { type Class, defineClass } from '../../../../java/runtime/classes.ts';
import { configuredClass } from '../../../execution/configuredClass.ts';
import { AppendingWriter, LAZY_FORMAT, lazily, NOWHERE } from '../../../execution/files/writers.ts';
import { ReflectionUtils } from '../../../util/ReflectionUtils.ts';
import { type OutputCommitter, OutputFormat, type RecordWriter } from '../../formats.ts';
import type { Job } from '../../Job.ts';
import type { JobContext } from '../../JobContext.ts';
import type { TaskAttemptContext } from '../../TaskAttemptContext.ts';
import { FileOutputCommitter } from './FileOutputCommitter.ts';

/** Throws every record away. */
export class NullOutputFormat<Key, Value> extends OutputFormat<Key, Value> {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.lib.output.NullOutputFormat');
  }

  getRecordWriter(): RecordWriter<Key, Value> {
    return new AppendingWriter(NOWHERE);
  }

  checkOutputSpecs(): void {}

  getOutputCommitter(context: TaskAttemptContext): OutputCommitter {
    return new FileOutputCommitter(null, context);
  }
}

/** Wraps another format so that a task that writes nothing leaves no empty file. */
export class LazyOutputFormat<Key, Value> extends OutputFormat<Key, Value> {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.lib.output.LazyOutputFormat');
  }

  static readonly OUTPUT_FORMAT = LAZY_FORMAT;

  /** Use it in place of `job.setOutputFormatClass`. */
  static setOutputFormatClass(job: Job, format: Class<OutputFormat<unknown, unknown>>): void {
    job.setOutputFormatClass(LazyOutputFormat);
    job.getConfiguration().setClass(LAZY_FORMAT, format, OutputFormat);
  }

  getRecordWriter(context: TaskAttemptContext): RecordWriter<Key, Value> {
    return new AppendingWriter(lazily(() => wrappedBy(context).getRecordWriter(context), context));
  }

  checkOutputSpecs(job: JobContext): void {
    wrappedBy(job).checkOutputSpecs(job);
  }

  getOutputCommitter(context: TaskAttemptContext): OutputCommitter {
    return wrappedBy(context).getOutputCommitter(context);
  }
}

function wrappedBy(job: JobContext): OutputFormat<unknown, unknown> {
  const type = configuredClass<OutputFormat<unknown, unknown>>(job.getConfiguration(), LAZY_FORMAT);
  if (!type) throw new IOException('Output Format not set for LazyOutputFormat');
  return ReflectionUtils.newInstance(type, job.getConfiguration());
}
