export * from './BloomFilter.ts';
export * from './Key.ts';
