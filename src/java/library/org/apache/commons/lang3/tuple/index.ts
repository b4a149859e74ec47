export * from './Pair.ts';
