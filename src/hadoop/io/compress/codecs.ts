import type { InputStream } from '../../../java/library/io/InputStream.ts';
import type { OutputStream } from '../../../java/library/io/OutputStream.ts';
import { Deflater } from '../../../java/library/util/zip/Deflater.ts';
import { defineClass } from '../../../java/runtime/classes.ts';
import { Configurable } from '../../conf/Configurable.ts';
import type { Configuration } from '../../conf/Configuration.ts';
import { CompressionCodec } from './CompressionCodec.ts';
import {
  type CompressionInputStream,
  type CompressionOutputStream,
  CompressorStream,
  DecompressorStream,
} from './streams.ts';

/** The system that Hadoop's gzip header names. */
const MS_DOS = 0;

/** The zlib format, in files that end in `.deflate`. */
export class DefaultCodec extends CompressionCodec implements Configurable {
  static {
    defineClass(this, 'org.apache.hadoop.io.compress.DefaultCodec', [Configurable]);
  }

  #conf: Configuration | null = null;

  getConf(): Configuration | null {
    return this.#conf;
  }

  setConf(conf: Configuration | null): void {
    this.#conf = conf;
  }

  createOutputStream(out: OutputStream): CompressionOutputStream {
    return new CompressorStream(out, new Deflater());
  }

  createInputStream(source: InputStream): CompressionInputStream {
    return new DecompressorStream(source, 'zlib');
  }

  getDefaultExtension(): string {
    return '.deflate';
  }
}

export class DeflateCodec extends DefaultCodec {
  static {
    defineClass(this, 'org.apache.hadoop.io.compress.DeflateCodec');
  }
}

/** The gzip format. A gzip file cannot be split, so one map task reads all of it. */
export class GzipCodec extends DefaultCodec {
  static {
    defineClass(this, 'org.apache.hadoop.io.compress.GzipCodec');
  }

  override createOutputStream(out: OutputStream): CompressionOutputStream {
    return new CompressorStream(out, new Deflater(Deflater.DEFAULT_COMPRESSION, 'gzip', MS_DOS));
  }

  override createInputStream(source: InputStream): CompressionInputStream {
    return new DecompressorStream(source, 'gzip');
  }

  override getDefaultExtension(): string {
    return '.gz';
  }
}
