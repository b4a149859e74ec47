export { JobContextImpl } from './JobContextImpl.ts';
export { TaskInputOutputContextImpl } from './recordContexts.ts';
export { TaskAttemptContextImpl } from './TaskAttemptContextImpl.ts';
