export { Job, JobControl } from './control.ts';
