export { Joiner } from './Joiner.ts';
export { Splitter } from './Splitter.ts';
export { Strings } from './Strings.ts';
