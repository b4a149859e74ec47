export { ArrayUtils } from './ArrayUtils.ts';
export { StringUtils } from './StringUtils.ts';
