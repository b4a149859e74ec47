import { DataInputBuffer } from '../DataInputBuffer.ts';
import { DataOutputBuffer, reserve, setLength } from '../DataOutputBuffer.ts';
import type { CompressionCodec } from '../compress/CompressionCodec.ts';
import type { CompressionInputStream, CompressionOutputStream } from '../compress/streams.ts';

const STEP_BYTES = 1 << 12;

/** Compresses one buffer after another with the same engine. A result lasts until the next call. */
export class Packer {
  readonly #packed = new DataOutputBuffer();
  readonly #stream: CompressionOutputStream;

  constructor(codec: CompressionCodec) {
    this.#stream = codec.createOutputStream(this.#packed);
  }

  pack(plain: DataOutputBuffer): DataOutputBuffer {
    this.#packed.reset();
    this.#stream.resetState();
    plain.writeTo(this.#stream);
    this.#stream.finish();
    return this.#packed;
  }
}

/** The reverse of `Packer`. */
export class Unpacker {
  readonly #packed = new DataInputBuffer();
  readonly #plain = new DataOutputBuffer();
  readonly #stream: CompressionInputStream;

  constructor(codec: CompressionCodec) {
    this.#stream = codec.createInputStream(this.#packed);
  }

  /** Points `target` at the plain bytes. */
  unpack(bytes: Uint8Array, start: number, length: number, target: DataInputBuffer): void {
    const plain = this.#plain.reset();
    this.#packed.reset(bytes, start, length);
    this.#stream.resetState();
    for (;;) {
      const room = plain[reserve](STEP_BYTES);
      const count = this.#stream.read(room, plain.getLength(), room.length - plain.getLength());
      if (count < 0) return target.reset(room, plain.getLength());
      plain[setLength](plain.getLength() + count);
    }
  }
}
