export { StringUtils } from './StringUtils.ts';
