export * from './addresses.ts';
export * from './exceptions.ts';
export * from './formEncoding.ts';
export { URI } from './URI.ts';
export * from './URL.ts';
