export { Timestamp } from './Timestamp.ts';
