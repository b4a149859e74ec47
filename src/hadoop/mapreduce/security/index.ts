export { TokenCache } from './TokenCache.ts';
