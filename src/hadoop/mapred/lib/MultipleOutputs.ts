import { IllegalArgumentException } from '../../../java/library/lang/exceptions.ts';
import { ArrayList } from '../../../java/library/util/ArrayList.ts';
import type { JavaIterator } from '../../../java/library/util/JavaIterator.ts';
import { type Class, defineClass } from '../../../java/runtime/classes.ts';
import { Collector } from '../../execution/Collector.ts';
import {
  addNamedOutput,
  checkToken,
  COUNTS_OUTPUTS,
  namedOutputsOf,
  settingsOfOutput,
} from '../../execution/files/namedOutputs.ts';
import { FileOutputFormat } from '../FileOutputFormat.ts';
import type { OutputCollector, RecordWriter } from '../interfaces.ts';
import { type JobConf, OLD } from '../JobConf.ts';
import { Reporter } from '../Reporter.ts';

const NAME = 'org.apache.hadoop.mapred.lib.MultipleOutputs';

const multiFlagOf = (name: string): string => `mo.namedOutput.${name}.multi`;

/** Writes to files of your own naming. Make one in `configure`, and close it in `close`. */
export class MultipleOutputs {
  static {
    defineClass(this, NAME);
  }

  readonly #job: JobConf;
  readonly #counts: boolean;
  readonly #writers = new Map<string, RecordWriter<unknown, unknown>>();

  constructor(job: JobConf) {
    this.#job = job;
    this.#counts = MultipleOutputs.getCountersEnabled(job);
  }

  /** Takes the output's format, key class and value class. */
  static addNamedOutput(job: JobConf, name: string, ...classes: [Class, Class, Class]): void {
    addNamedOutput(job, name, classes);
  }

  /** Declares a family of files, whose names get a second part when they are written. */
  static addMultiNamedOutput(job: JobConf, name: string, ...classes: [Class, Class, Class]): void {
    addNamedOutput(job, name, classes);
    job.setBoolean(multiFlagOf(name), true);
  }

  static isMultiNamedOutput(job: JobConf, name: string): boolean {
    return job.getBoolean(multiFlagOf(name), false);
  }

  static getNamedOutputsList(job: JobConf): ArrayList<string> {
    return new ArrayList(namedOutputsOf(job));
  }

  static setCountersEnabled(job: JobConf, isOn: boolean): void {
    job.setBoolean(COUNTS_OUTPUTS, isOn);
  }

  static getCountersEnabled(job: JobConf): boolean {
    return job.getBoolean(COUNTS_OUTPUTS, false);
  }

  getNamedOutputs(): JavaIterator<string> {
    return MultipleOutputs.getNamedOutputsList(this.#job).iterator();
  }

  getCollector(
    name: string,
    ...rest: [Reporter] | [member: string | null, Reporter]
  ): OutputCollector<unknown, unknown> {
    const [member, reporter] = rest.length === 1 ? [null, rest[0]] : rest;
    const baseName = member === null ? name : `${name}_${member}`;
    const writer = this.#writers.get(baseName) ?? this.#open(name, member, baseName, reporter);
    return new Collector({
      write: (key, value) => {
        if (this.#counts) reporter.incrCounter(NAME, baseName, 1);
        writer.write(key, value);
      },
    });
  }

  close(): void {
    for (const writer of this.#writers.values()) writer.close(Reporter.NULL);
  }

  #open(name: string, member: string | null, baseName: string, reporter: Reporter): RecordWriter<unknown, unknown> {
    const conf = settingsOfOutput(this.#job, name, OLD.outputFormat);
    if (MultipleOutputs.isMultiNamedOutput(conf, name)) checkToken(member);
    else if (member !== null) throw new IllegalArgumentException(`Name output '${name}' has not been defined as multi`);
    const writer = conf
      .getOutputFormat()
      .getRecordWriter(null, conf, FileOutputFormat.getUniqueName(conf, baseName), reporter);
    this.#writers.set(baseName, writer);
    return writer;
  }
}
