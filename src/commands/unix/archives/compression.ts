import crc32 from 'crc-32';
import { Gunzip, Gzip, type GzipOptions } from 'fflate';
import { concatBytes } from '../../../platform/bytes.ts';
import type { Output } from '../../../platform/streams.ts';
import type { Reader } from '../../../shell/streams/Reader.ts';
import type { Call } from '../toolkit/Call.ts';

/** Unpacking can swell a thousandfold, so it takes smaller bites than other work. */
const PACKED_BYTES_PER_TURN = 1 << 14;
const TRAILER_BYTES = 8;

/** The input is no gzip data, or is damaged. The message is gzip's. */
export class GzipError extends Error {}

export const isGzip = (bytes: Uint8Array): boolean => bytes[0] === 0x1f && bytes[1] === 0x8b;

export async function compress(call: Call, input: Reader, output: Output, options: GzipOptions = {}): Promise<void> {
  const ready: Uint8Array[] = [];
  const packer = new Gzip({ mtime: 0, ...options }, (bytes) => ready.push(bytes));
  for await (const chunk of call.chunks(input)) {
    packer.push(chunk);
    for (const bytes of ready.splice(0)) await output.write(bytes);
  }
  packer.push(new Uint8Array(), true);
  for (const bytes of ready) await output.write(bytes);
}

export async function decompress(call: Call, input: Reader, output: Output): Promise<void> {
  const ready: Uint8Array[] = [];
  let checksum = 0;
  let trailer: Uint8Array = new Uint8Array();
  const unpacker = new Gunzip((bytes) => {
    checksum = crc32.buf(bytes, checksum);
    ready.push(bytes);
  });
  unpacker.onmember = () => (checksum = 0);
  const push = async (bytes: Uint8Array, isLast: boolean): Promise<void> => {
    try {
      unpacker.push(bytes, isLast);
    } catch (cause) {
      throw new GzipError(isLast ? 'unexpected end of file' : 'invalid compressed data--format violated', { cause });
    }
    for (const unpacked of ready.splice(0)) await output.write(unpacked);
  };
  for await (const chunk of call.chunks(input, PACKED_BYTES_PER_TURN)) {
    if (trailer.length === 0 && !isGzip(chunk)) throw new GzipError('not in gzip format');
    trailer = concatBytes([trailer, chunk.subarray(-TRAILER_BYTES)]).slice(-TRAILER_BYTES);
    await push(chunk, false);
  }
  if (trailer.length < TRAILER_BYTES) throw new GzipError('unexpected end of file');
  await push(new Uint8Array(), true);
  // fflate checks no sum, and gunzip is about to delete the original.
  if (new DataView(trailer.buffer).getInt32(0, true) !== checksum)
    throw new GzipError('invalid compressed data--crc error');
}
