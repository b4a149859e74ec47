export { FileOutputFormatCounter } from '../../counters/builtIn.ts';
export { FileOutputCommitter } from './FileOutputCommitter.ts';
export { FileOutputFormat } from './FileOutputFormat.ts';
export { TextOutputFormat } from './TextOutputFormat.ts';
export { MultipleOutputs } from './MultipleOutputs.ts';
export { MapFileOutputFormat, SequenceFileOutputFormat } from './SequenceFileOutputFormat.ts';
export { LazyOutputFormat, NullOutputFormat } from './wrapperFormats.ts';
