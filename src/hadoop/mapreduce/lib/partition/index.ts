export { HashPartitioner } from './HashPartitioner.ts';
export { InputSampler } from './InputSampler.ts';
export { TotalOrderPartitioner } from './TotalOrderPartitioner.ts';
export { KeyFieldBasedComparator, KeyFieldBasedPartitioner } from './keyFieldBased.ts';
