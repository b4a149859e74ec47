import { type Class, defineClass } from '../../../../java/runtime/classes.ts';
import {
  addNamedOutput,
  checkBaseName,
  COUNTS_OUTPUTS,
  namedOutputsOf,
  settingsOfOutput,
} from '../../../execution/files/namedOutputs.ts';
import { JobConf } from '../../../mapred/JobConf.ts';
import { ReflectionUtils } from '../../../util/ReflectionUtils.ts';
import type { TaskInputOutputContext } from '../../contexts.ts';
import type { OutputFormat, RecordWriter } from '../../formats.ts';
import type { Job } from '../../Job.ts';
import type { JobContext } from '../../JobContext.ts';
import { MRJobConfig } from '../../MRJobConfig.ts';
import { TaskAttemptContextImpl } from '../../task/TaskAttemptContextImpl.ts';
import { BASE_OUTPUT_NAME } from './FileOutputFormat.ts';

const NAME = 'org.apache.hadoop.mapreduce.lib.output.MultipleOutputs';

/** Writes to files of your own naming. Make one in `setup`, and close it in `cleanup` or the files stay empty. */
export class MultipleOutputs<Key, Value> {
  static {
    defineClass(this, NAME);
  }

  readonly #context: TaskInputOutputContext<unknown, unknown, Key, Value>;
  readonly #names: ReadonlySet<string>;
  readonly #counts: boolean;
  readonly #writers = new Map<string, RecordWriter<unknown, unknown>>();

  constructor(context: TaskInputOutputContext<unknown, unknown, Key, Value>) {
    this.#context = context;
    this.#names = new Set(namedOutputsOf(context.getConfiguration()));
    this.#counts = MultipleOutputs.getCountersEnabled(context);
  }

  /** Declares an output with its own format and classes. Its name may hold only letters and digits. */
  static addNamedOutput(
    job: Job,
    name: string,
    format: Class<OutputFormat<unknown, unknown>>,
    keyClass: Class,
    valueClass: Class,
  ): void {
    addNamedOutput(job.getConfiguration(), name, [format, keyClass, valueClass]);
  }

  static setCountersEnabled(job: Job, isOn: boolean): void {
    job.getConfiguration().setBoolean(COUNTS_OUTPUTS, isOn);
  }

  static getCountersEnabled(job: JobContext): boolean {
    return job.getConfiguration().getBoolean(COUNTS_OUTPUTS, false);
  }

  /** Writes to a declared output. */
  write(name: string, key: unknown, value: unknown, baseName?: string): void;
  /** Writes in the job's own format to a file such as `baseName-r-00000`. The name may hold folders. */
  write(key: Key, value: Value, baseName: string): void;
  write(first: unknown, second: unknown, third: unknown, baseName?: string): void {
    const isNamed = baseName !== undefined || typeof third !== 'string' || this.#names.has(first as string);
    if (isNamed) this.#append(first as string, baseName ?? (first as string), second, third);
    else this.#append(undefined, third, first, second);
  }

  close(): void {
    for (const writer of this.#writers.values()) writer.close(this.#context);
  }

  #append(output: string | undefined, baseName: string, key: unknown, value: unknown): void {
    const writer = this.#writers.get(baseName) ?? this.#open(output, baseName);
    if (this.#counts) this.#context.getCounter(NAME, baseName).increment(1);
    writer.write(key, value);
  }

  #open(output: string | undefined, baseName: string): RecordWriter<unknown, unknown> {
    const job = this.#context.getConfiguration();
    const conf =
      output === undefined ? new JobConf(job) : settingsOfOutput(job, output, MRJobConfig.OUTPUT_FORMAT_CLASS_ATTR);
    checkBaseName(baseName);
    conf.set(BASE_OUTPUT_NAME, baseName);
    const context = new TaskAttemptContextImpl(conf, this.#context.getTaskAttemptID(), this.#context);
    const writer = ReflectionUtils.newInstance(context.getOutputFormatClass(), conf).getRecordWriter(context);
    this.#writers.set(baseName, writer);
    return writer;
  }
}
