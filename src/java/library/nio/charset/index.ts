export { Charset } from './Charset.ts';
export * from './exceptions.ts';
export { StandardCharsets } from './StandardCharsets.ts';
