export { ControlledJob } from './ControlledJob.ts';
export { JobControl } from './JobControl.ts';
