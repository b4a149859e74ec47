export { HashPartitioner } from './HashPartitioner.ts';
