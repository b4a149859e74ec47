import { deflateSync, gunzipSync, gzipSync, inflateSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { ByteArrayInputStream } from '../../../java/library/io/ByteArrayInputStream.ts';
import { ByteArrayOutputStream } from '../../../java/library/io/ByteArrayOutputStream.ts';
import { seededRandom } from '../../../platform/random.ts';
import { BZip2Codec } from './absentCodecs.ts';
import { DefaultCodec, GzipCodec } from './codecs.ts';

const random = seededRandom(1);
/** Large enough, even when compressed, to fill every buffer several times. */
const plain = Buffer.from(Uint8Array.from({ length: 400_000 }, () => random() * 32));

describe.each([
  ['gzip', new GzipCodec(), gzipSync, gunzipSync],
  ['deflate', new DefaultCodec(), deflateSync, inflateSync],
])('%s', (_, codec, pack, unpack) => {
  const read = (bytes) => codec.createInputStream(new ByteArrayInputStream(bytes)).readAllBytes();

  test('writes what zlib reads', () => {
    const sink = new ByteArrayOutputStream();
    const out = codec.createOutputStream(sink);
    out.write(plain[0]);
    out.write(plain, 1, plain.length - 1);
    out.close();
    expect(unpack(sink.toByteArray()).equals(plain)).toBe(true);
  });

  test('reads files that were joined end to end', () => {
    const joined = Buffer.concat([pack(plain), pack(''), pack('end')]);
    expect(Buffer.concat([plain, Buffer.from('end')]).equals(read(joined))).toBe(true);
  });

  test('refuses a file that is cut short or damaged', () => {
    const packed = pack(plain);
    expect(() => read(packed.subarray(0, -3))).toThrow('Unexpected end of input stream');
    packed[packed.length - 1] ^= 1;
    expect(() => read(packed)).toThrow(/incorrect (data|length) check/);
  });
});

test('a format that Howdah lacks is refused by name', () => {
  expect(() => new BZip2Codec().createInputStream()).toThrow('BZip2Codec, which .bz2 files need');
});
