export * from './exceptions.ts';
export * from './InputSource.ts';
export * from './interfaces.ts';
