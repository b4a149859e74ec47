import { Integer } from '../../java/library/lang/Integer.ts';
import type { Class } from '../../java/runtime/classes.ts';
import { Path } from '../fs/Path.ts';
import { Text } from '../io/Text.ts';
import { FileInputFormat } from '../mapred/FileInputFormat.ts';
import { FileOutputFormat, TextOutputFormat } from '../mapred/FileOutputFormat.ts';
import { InputFormat, Mapper, OutputFormat, Partitioner, Reducer } from '../mapred/interfaces.ts';
import { type JobConf, OLD } from '../mapred/JobConf.ts';
import { ValueAggregatorCombiner, ValueAggregatorReducer } from '../mapred/lib/aggregate/reducers.ts';
import { LazyOutputFormat } from '../mapred/lib/outputs.ts';
import { TextInputFormat } from '../mapred/textInput.ts';
import { type OptionName, type Options, Refusal } from './options.ts';
import { PipeMapper, PipeMapRunner } from './PipeMapper.ts';
import { PipeCombiner, PipeReducer } from './PipeReducer.ts';
import { ADDED_ENVIRONMENT, setCommand } from './settings.ts';

/** The input formats that may go without their package. */
const SHORT_NAME = /^(Text|KeyValueText|SequenceFile|SequenceFileAsText)InputFormat$/;

/** Turns the options into an ordinary job of the old API. */
export function describeJob(job: JobConf, options: Options): void {
  for (const paths of options.all('input')) FileInputFormat.addInputPaths(job, paths);
  FileOutputFormat.setOutputPath(job, new Path(options.first('output')!));
  const variables = [job.get(ADDED_ENVIRONMENT, 'HADOOP_ROOT_LOGGER='), ...options.all('cmdenv')];
  job.set(ADDED_ENVIRONMENT, variables.join(' '));
  const reduces = options.first('numReduceTasks');
  if (reduces !== undefined) job.setNumReduceTasks(Integer.parseInt(reduces));
  chooseFormats(job, options);
  chooseMapper(job, options.first('mapper'));
  chooseCombiner(job, options.first('combiner'));
  chooseReducer(job, options.first('reducer'));
  const partitioner = classOption(job, options, 'partitioner');
  if (partitioner) job.setClass(OLD.partitioner, partitioner, Partitioner);
  if (job.getNumReduceTasks() === 0 && job.getMapperClass() === PipeMapper) writeText(job);
}

function chooseFormats(job: JobConf, options: Options): void {
  job.setClass(OLD.inputFormat, classOption(job, options, 'inputformat') ?? TextInputFormat, InputFormat);
  const output = classOption(job, options, 'outputformat') ?? TextOutputFormat;
  if (options.has('lazyOutput')) LazyOutputFormat.setOutputFormatClass(job, output);
  else job.setClass(OLD.outputFormat, output, OutputFormat);
}

function chooseMapper(job: JobConf, given: string | undefined): void {
  if (given === undefined) return;
  const type = classNamed(job, given);
  job.setClass(OLD.mapper, type ?? PipeMapper, Mapper);
  if (type) return;
  setCommand(job, 'map', given);
  job.setMapRunnerClass(PipeMapRunner);
  job.setMapOutputKeyClass(Text);
  job.setMapOutputValueClass(Text);
}

function chooseCombiner(job: JobConf, given: string | undefined): void {
  if (given === undefined) return;
  const type = classNamed(job, given);
  job.setClass(OLD.combiner, type ?? PipeCombiner, Reducer);
  if (!type) setCommand(job, 'combine', given);
}

function chooseReducer(job: JobConf, given: string | undefined): void {
  if (given === undefined) return;
  if (given === 'NONE') return job.setNumReduceTasks(0);
  if (given === 'aggregate') {
    job.setCombinerClass(ValueAggregatorCombiner);
    return job.setReducerClass(ValueAggregatorReducer);
  }
  const type = classNamed(job, given);
  job.setClass(OLD.reducer, type ?? PipeReducer, Reducer);
  if (type) return;
  setCommand(job, 'reduce', given);
  writeText(job);
}

function writeText(job: JobConf): void {
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(Text);
}

/** Null for a command. A script's name must not send the class loader looking for a package. */
const classNamed = (job: JobConf, name: string): Class | null =>
  /^([\w$]+\.)*[A-Z][\w$]*$/.test(name) ? job.getClassByNameOrNull(name) : null;

function classOption(job: JobConf, options: Options, option: OptionName): Class | undefined {
  const name = options.first(option);
  if (name === undefined) return undefined;
  const type = job.getClassByNameOrNull(SHORT_NAME.test(name) ? `org.apache.hadoop.mapred.${name}` : name);
  if (!type) throw new Refusal(`-${option} : class not found : ${name}`);
  return type;
}
