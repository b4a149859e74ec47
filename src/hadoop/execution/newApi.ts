import type { Class } from '../../java/runtime/classes.ts';
import type { InputFormat, OutputFormat } from '../mapreduce/formats.ts';
import type { AnyReducer, JobContext } from '../mapreduce/JobContext.ts';
import { JobContextImpl } from '../mapreduce/task/JobContextImpl.ts';
import { MapperContext, ReducerContext } from '../mapreduce/task/recordContexts.ts';
import { TaskAttemptContextImpl } from '../mapreduce/task/TaskAttemptContextImpl.ts';
import { ReflectionUtils } from '../util/ReflectionUtils.ts';
import type { Api } from './Api.ts';
import { Groups } from './task/Groups.ts';
import type { Task } from './task/Task.ts';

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

  map(task, split, track, output) {
    const attempt = contextOf(task);
    const mapper = ReflectionUtils.newInstance(attempt.getMapperClass(), task.conf);
    const reader = inputFormatOf(attempt).createRecordReader(split, attempt);
    const input = track(reader);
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
