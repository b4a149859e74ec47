export {
  FileAlreadyExistsException,
  InvalidFileTypeException,
  InvalidInputException,
  InvalidJobConfException,
} from './exceptions.ts';
export { JobConf } from './JobConf.ts';
export { Reporter } from './Reporter.ts';
export { YarnChild } from './YarnChild.ts';
export {
  FixedLengthInputFormat,
  MapFileOutputFormat,
  SequenceFileAsTextInputFormat,
  SequenceFileInputFormat,
  SequenceFileOutputFormat,
  SequenceFileRecordReader,
} from './binaryFormats.ts';
export { OldJobContext as JobContext, OldTaskAttemptContext as TaskAttemptContext } from './contexts.ts';
export { Counters } from './Counters.ts';
export { FileInputFormat, FileSplit } from './FileInputFormat.ts';
export { FileOutputCommitter, OutputCommitter } from './FileOutputCommitter.ts';
export { FileOutputFormat, TextOutputFormat } from './FileOutputFormat.ts';
export { JobID, TaskAttemptID, TaskID } from './ids.ts';
export * from './interfaces.ts';
export { ClusterStatus, JobClient } from './JobClient.ts';
export { MapReduceBase } from './MapReduceBase.ts';
export { MapRunner } from './MapRunner.ts';
export { JobStatus, RunningJob } from './RunningJob.ts';
export { KeyValueLineRecordReader, KeyValueTextInputFormat, LineRecordReader, TextInputFormat } from './textInput.ts';
