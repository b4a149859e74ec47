import type { InputStream } from '../../../java/library/io/InputStream.ts';
import type { OutputStream } from '../../../java/library/io/OutputStream.ts';
import { defineClass, defineInterface } from '../../../java/runtime/classes.ts';
import type { CompressionInputStream, CompressionOutputStream } from './streams.ts';

/** A token: each of our streams has an engine of its own. */
export class Compressor {
  static {
    defineInterface(this, 'org.apache.hadoop.io.compress.Compressor');
  }
}

/** A token, like `Compressor`. */
export class Decompressor {
  static {
    defineInterface(this, 'org.apache.hadoop.io.compress.Decompressor');
  }
}

/** A compression format. */
export abstract class CompressionCodec {
  static {
    defineInterface(this, 'org.apache.hadoop.io.compress.CompressionCodec');
  }

  abstract createOutputStream(out: OutputStream, compressor?: Compressor | null): CompressionOutputStream;
  abstract createInputStream(source: InputStream, decompressor?: Decompressor | null): CompressionInputStream;
  /** Such as `.gz`. */
  abstract getDefaultExtension(): string;

  createCompressor(): Compressor {
    return new Compressor();
  }

  createDecompressor(): Decompressor {
    return new Decompressor();
  }
}

/** A format in which a task can start reading in the middle of a file. */
export abstract class SplittableCompressionCodec extends CompressionCodec {
  static {
    defineInterface(this, 'org.apache.hadoop.io.compress.SplittableCompressionCodec');
  }
}

export class CodecPool {
  static {
    defineClass(this, 'org.apache.hadoop.io.compress.CodecPool');
  }

  static getCompressor(codec: CompressionCodec): Compressor {
    return codec.createCompressor();
  }

  static getDecompressor(codec: CompressionCodec): Decompressor {
    return codec.createDecompressor();
  }

  static returnCompressor(_compressor: Compressor | null): void {}

  static returnDecompressor(_decompressor: Decompressor | null): void {}
}
