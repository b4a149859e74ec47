import type { Class } from '../../java/runtime/classes.ts';
import { nameOfClass } from '../../java/runtime/objects.ts';
import type { InputFormat, OutputFormat } from '../mapreduce/formats.ts';
import type { AnyReducer, JobContext } from '../mapreduce/JobContext.ts';
import { Mapper } from '../mapreduce/Mapper.ts';
import { JobContextImpl } from '../mapreduce/task/JobContextImpl.ts';
import { MapperContext, ReducerContext } from '../mapreduce/task/recordContexts.ts';
import { TaskAttemptContextImpl } from '../mapreduce/task/TaskAttemptContextImpl.ts';
import { ReflectionUtils } from '../util/ReflectionUtils.ts';
import type { Api } from './Api.ts';
import { ScanningReader } from './files/readers.ts';
import { Groups } from './task/Groups.ts';
import type { Task } from './task/Task.ts';
import { TrackedInput } from './task/TrackedInput.ts';

const contextOf = ({ conf, id, reporter }: Task): TaskAttemptContextImpl =>
  new TaskAttemptContextImpl(conf, id, reporter);

const inputFormatOf = (job: JobContext): InputFormat<unknown, unknown> =>
  ReflectionUtils.newInstance(job.getInputFormatClass(), job.getConfiguration());

const outputFormatOf = (job: JobContext): OutputFormat<unknown, unknown> =>
  ReflectionUtils.newInstance(job.getOutputFormatClass(), job.getConfiguration());

/** `org.apache.hadoop.mapreduce`: the job's classes drive the loop, through a context. */
export const newApi: Api = {
  checkOutput: (job) => outputFormatOf(job).checkOutputSpecs(job),
  splitsOf: (job) => [...inputFormatOf(job).getSplits(job)],
  committerOf: (context) => outputFormatOf(context).getOutputCommitter(context),
  partitionerOf: (conf) => ReflectionUtils.newInstance(new JobContextImpl(conf, null).getPartitionerClass(), conf),
  combinerOf: (task) => contextOf(task).getCombinerClass(),

  openOutput(task) {
    const context = contextOf(task);
    const writer = outputFormatOf(context).getRecordWriter(context);
    return { write: (key, value) => writer.write(key, value), close: () => writer.close(context) };
  },

  formatOfPlainLoop(task) {
    const context = contextOf(task);
    const isPlain = context.getMapperClass().prototype.run === Mapper.prototype.run;
    return isPlain ? nameOfClass(context.getInputFormatClass()) : undefined;
  },

  map(task, split, output, slices) {
    const attempt = contextOf(task);
    const mapper = ReflectionUtils.newInstance(attempt.getMapperClass(), task.conf);
    if (slices) slices.mapper = mapper;
    const reader = slices
      ? new ScanningReader(() => slices)
      : inputFormatOf(attempt).createRecordReader(split, attempt);
    const input = new TrackedInput(task, reader);
    const context = new MapperContext(task, split, input, output);
    reader.initialize(split, context);
    mapper.run(context);
    input.close();
  },

  reduce(task, input, output, combiner) {
    const type = (combiner as Class<AnyReducer> | undefined) ?? contextOf(task).getReducerClass();
    ReflectionUtils.newInstance(type, task.conf).run(new ReducerContext(task, new Groups(input), output));
  },
};
