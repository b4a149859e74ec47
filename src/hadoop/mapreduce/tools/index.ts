export { CLI } from './CLI.ts';
