import { type Class, defineClass } from '../../../java/runtime/classes.ts';
import { Configurable } from '../../conf/Configurable.ts';
import { cutAtLines, LINES_PER_MAP } from '../../execution/files/lineSplits.ts';
import { addTaggedInput, TaggedSplit, taggedInputsOf } from '../../execution/files/taggedSplits.ts';
import type { Path } from '../../fs/Path.ts';
import type { LongWritable } from '../../io/LongWritable.ts';
import type { Text } from '../../io/Text.ts';
import { ReflectionUtils } from '../../util/ReflectionUtils.ts';
import { FileInputFormat, FileSplit } from '../FileInputFormat.ts';
import { InputFormat, InputSplit, Mapper, type OutputCollector, type RecordReader } from '../interfaces.ts';
import type { JobConf } from '../JobConf.ts';
import type { Reporter } from '../Reporter.ts';
import { LineRecordReader } from '../textInput.ts';

type AnyFormat = InputFormat<unknown, unknown>;
type AnyMapper = Mapper<unknown, unknown, unknown, unknown>;

/** Gives each mapper a fixed number of lines: one, unless told otherwise. */
export class NLineInputFormat extends FileInputFormat<LongWritable, Text> {
  static {
    defineClass(this, 'org.apache.hadoop.mapred.lib.NLineInputFormat');
  }

  override getSplits(job: JobConf): FileSplit[] {
    const count = job.getInt(LINES_PER_MAP, 1);
    return this.listStatus(job).flatMap((file) =>
      cutAtLines(job, file, count).map((range) => new FileSplit(file.getPath(), ...range)),
    );
  }

  getRecordReader(split: FileSplit, job: JobConf): RecordReader<LongWritable, Text> {
    return new LineRecordReader(job, split);
  }
}

class TaggedInputSplit extends TaggedSplit {
  static {
    defineClass(this, 'org.apache.hadoop.mapred.lib.TaggedInputSplit', [Configurable, InputSplit]);
  }
}

export class DelegatingInputFormat extends InputFormat<unknown, unknown> {
  static {
    defineClass(this, 'org.apache.hadoop.mapred.lib.DelegatingInputFormat');
  }

  getSplits(job: JobConf, wanted: number): TaggedSplit[] {
    return taggedInputsOf(job, job.getMapperClass()).flatMap(({ conf, format, mapper }) =>
      ReflectionUtils.newInstance(format as Class<AnyFormat>, conf)
        .getSplits(conf, wanted)
        .map((split) => new TaggedInputSplit(split, format, mapper)),
    );
  }

  getRecordReader(split: TaggedSplit, job: JobConf, reporter: Reporter): RecordReader<unknown, unknown> {
    const format = ReflectionUtils.newInstance(split.getInputFormatClass() as Class<AnyFormat>, job);
    return format.getRecordReader(split.getInputSplit(), job, reporter);
  }
}

export class DelegatingMapper extends Mapper<unknown, unknown, unknown, unknown> {
  static {
    defineClass(this, 'org.apache.hadoop.mapred.lib.DelegatingMapper');
  }

  #job: JobConf | null = null;
  #mapper: AnyMapper | undefined;

  configure(job: JobConf): void {
    this.#job = job;
  }

  map(key: unknown, value: unknown, output: OutputCollector<unknown, unknown>, reporter: Reporter): void {
    this.#mapper ??= ReflectionUtils.newInstance(
      (reporter.getInputSplit() as TaggedSplit).getMapperClass() as Class<AnyMapper>,
      this.#job,
    );
    this.#mapper.map(key, value, output, reporter);
  }

  close(): void {
    this.#mapper?.close();
  }
}

/** Gives each input path its own format and mapper, as a reduce-side join needs. */
export class MultipleInputs {
  static {
    defineClass(this, 'org.apache.hadoop.mapred.lib.MultipleInputs');
  }

  static addInputPath(job: JobConf, path: Path, format: Class<AnyFormat>, mapper?: Class): void {
    addTaggedInput(job, path, format, mapper);
    job.setInputFormat(DelegatingInputFormat);
    if (mapper) job.setMapperClass(DelegatingMapper);
  }
}
