export * from './absentCodecs.ts';
export * from './codecs.ts';
export * from './CompressionCodec.ts';
export { CompressionCodecFactory } from './CompressionCodecFactory.ts';
export * from './streams.ts';
