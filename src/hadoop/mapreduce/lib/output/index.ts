export { FileOutputFormatCounter } from '../../counters/builtIn.ts';
export { FileOutputCommitter } from './FileOutputCommitter.ts';
export { FileOutputFormat } from './FileOutputFormat.ts';
export { TextOutputFormat } from './TextOutputFormat.ts';
