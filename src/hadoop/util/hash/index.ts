export * from './Hash.ts';
