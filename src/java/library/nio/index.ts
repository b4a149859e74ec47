export { Buffer } from './Buffer.ts';
export { ByteBuffer, ByteOrder } from './ByteBuffer.ts';
export { CharBuffer } from './CharBuffer.ts';
export * from './exceptions.ts';
