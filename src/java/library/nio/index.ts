export { Buffer } from './Buffer.ts';
export { ByteBuffer, ByteOrder } from './ByteBuffer.ts';
export * from './exceptions.ts';
