export { AtomicBoolean, AtomicReference } from './AtomicReference.ts';
export * from './counters.ts';
