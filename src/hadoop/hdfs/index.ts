export { BlockMissingException } from './BlockMissingException.ts';
export { DistributedFileSystem } from './DistributedFileSystem.ts';
export { HdfsConfiguration } from './HdfsConfiguration.ts';
