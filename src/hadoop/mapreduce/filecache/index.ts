export { DistributedCache } from './DistributedCache.ts';
