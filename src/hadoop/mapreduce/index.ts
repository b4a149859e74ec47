export { type Context, MapContext, ReduceContext, TaskInputOutputContext } from './contexts.ts';
export { Counter } from './Counter.ts';
export { CounterGroup } from './CounterGroup.ts';
export { Counters } from './Counters.ts';
export { FileSystemCounter, JobCounter, TaskCounter } from './counters/builtIn.ts';
export {
  InputFormat,
  InputSplit,
  OutputCommitter,
  OutputFormat,
  Partitioner,
  RecordReader,
  RecordWriter,
} from './formats.ts';
export { ID, JobID, TaskAttemptID, TaskID, TaskType } from './ids.ts';
export { Job } from './Job.ts';
export { JobContext } from './JobContext.ts';
export { JobPriority, JobStatus } from './JobStatus.ts';
export { Mapper } from './Mapper.ts';
export { MarkableIterator } from './MarkableIterator.ts';
export { MRJobConfig } from './MRJobConfig.ts';
export { Reducer } from './Reducer.ts';
export { StatusReporter, TaskAttemptContext } from './TaskAttemptContext.ts';
export { TaskReport } from './TaskReport.ts';
