export { BaseStream } from './BaseStream.ts';
export { Collector } from './Collector.ts';
export { Collectors } from './Collectors.ts';
export { DoubleStream } from './DoubleStream.ts';
export { IntStream } from './IntStream.ts';
export { LongStream } from './LongStream.ts';
export { Stream, StreamSupport } from './Stream.ts';
