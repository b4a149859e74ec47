import { md5 } from '@noble/hashes/legacy.js';
import type { BlockRange } from '../../hdfs/operations/reading.ts';
import { intAt, putInt } from '../../java/library/io/bytes.ts';
import type { InputStream } from '../../java/library/io/InputStream.ts';
import { CRC32C } from '../../java/library/util/zip/CRC32C.ts';
import { chunkSums, FileChecksum } from '../fs/FileChecksum.ts';

const CHUNKS_PER_READ = 2048;
const MD5_BYTES = 16;

/** An MD5 of each block's MD5 of the CRCs of its chunks, or one CRC over the whole file. */
export function checksumOf(
  file: InputStream,
  blocks: readonly BlockRange[],
  chunkBytes: number,
  isComposite: boolean,
): FileChecksum {
  function* piecesOf(length: number): Generator<Uint8Array> {
    const size = chunkBytes * CHUNKS_PER_READ;
    for (let left = length; left > 0; left -= size) yield file.readNBytes(Math.min(left, size));
  }

  if (isComposite) {
    const crc = new CRC32C();
    for (const { length } of blocks) for (const piece of piecesOf(length)) crc.update(piece);
    const bytes = new Uint8Array(4);
    putInt(bytes, 0, Number(crc.getValue()));
    return new FileChecksum('COMPOSITE-CRC32C', bytes);
  }

  // Hadoop digests the whole of a buffer that grows by doubling, unused zeros included.
  const digests = new Uint8Array(2 ** Math.ceil(Math.log2(Math.max(blocks.length, 2))) * MD5_BYTES);
  for (const [index, { length }] of blocks.entries()) {
    const digest = md5.create();
    for (const piece of piecesOf(length)) digest.update(chunkSums(piece, chunkBytes, new CRC32C()));
    digests.set(digest.digest(), index * MD5_BYTES);
  }
  const isEmpty = blocks.length === 0;
  const chunksPerBlock = blocks.length > 1 ? Math.ceil(blocks[0].length / chunkBytes) : 0;
  const bytes = new Uint8Array(12 + MD5_BYTES);
  putInt(bytes, 0, isEmpty ? 0 : chunkBytes);
  putInt(bytes, 8, chunksPerBlock);
  bytes.set(md5(digests), 12);
  return new FileChecksum(`MD5-of-${chunksPerBlock}MD5-of-${intAt(bytes, 0)}${isEmpty ? 'CRC32' : 'CRC32C'}`, bytes);
}
