// Compression is rare, so its package is loaded only for a name or a setting that calls for it.
import type { InputStream } from '../../../java/library/io/InputStream.ts';
import type { OutputStream } from '../../../java/library/io/OutputStream.ts';
import { type Class, instantiate } from '../../../java/runtime/classes.ts';
import type { Configuration } from '../../conf/Configuration.ts';
import type { Path } from '../../fs/Path.ts';

export interface Codec {
  createInputStream(source: InputStream): InputStream;
  createOutputStream(target: OutputStream): OutputStream;
  getDefaultExtension(): string;
}

const COMPRESSED = /\.(gz|deflate|bz2|snappy|lz4|zst)$/;

/** The codec that a file's name calls for. */
export function codecFor(conf: Configuration, path: Path): Codec | null {
  if (!COMPRESSED.test(path.getName()) && !conf.get('io.compression.codecs')) return null;
  const factory = conf.getClassByName('org.apache.hadoop.io.compress.CompressionCodecFactory');
  return instantiate(factory as Class<{ getCodec(path: Path): Codec | null }>, conf).getCodec(path);
}
