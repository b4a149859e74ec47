export { HadoopStreaming } from './HadoopStreaming.ts';
export { PipeMapper, PipeMapRunner } from './PipeMapper.ts';
export { PipeCombiner, PipeReducer } from './PipeReducer.ts';
export { StreamJob } from './StreamJob.ts';
