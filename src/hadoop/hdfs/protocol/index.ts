export { DatanodeInfo } from './DatanodeInfo.ts';
export * from './exceptions.ts';
export { HdfsConstants } from './HdfsConstants.ts';
