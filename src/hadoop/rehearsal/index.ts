export { Rehearsal } from './Rehearsal.ts';
