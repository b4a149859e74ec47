export { FutureIO } from './FutureIO.ts';
