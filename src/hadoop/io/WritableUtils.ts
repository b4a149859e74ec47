import { gunzipSync, gzipSync } from 'fflate';
import type { DataInput } from '../../java/library/io/DataInput.ts';
import type { DataOutput } from '../../java/library/io/DataOutput.ts';
import { Enum } from '../../java/library/lang/Enum.ts';
import { IllegalArgumentException } from '../../java/library/lang/exceptions.ts';
import { decodeUtf8, encodeUtf8 } from '../../java/library/nio/charset/utf8.ts';
import { type Class, defineClass } from '../../java/runtime/classes.ts';
import { classOf } from '../../java/runtime/objects.ts';
import type { Configuration } from '../conf/Configuration.ts';
import { ReflectionUtils } from '../util/ReflectionUtils.ts';
import { DataOutputBuffer } from './DataOutputBuffer.ts';
import { Text } from './Text.ts';
import { decodeVIntSize, getVIntSize, isNegativeVInt, readVInt, readVLong, writeVInt, writeVLong } from './varint.ts';
import { readBytes, readVIntInRange, skipFully } from './wire.ts';
import type { Writable } from './Writable.ts';

type Strings = (string | null)[];

/** Helpers for `write` and `readFields`. */
export class WritableUtils {
  static {
    defineClass(this, 'org.apache.hadoop.io.WritableUtils');
  }

  static readonly writeVInt = writeVInt;
  static readonly writeVLong = writeVLong;
  static readonly readVInt = readVInt;
  static readonly readVLong = readVLong;
  static readonly readVIntInRange = readVIntInRange;
  static readonly isNegativeVInt = isNegativeVInt;
  static readonly decodeVIntSize = decodeVIntSize;
  static readonly getVIntSize = getVIntSize;
  static readonly skipFully = skipFully;

  /** Writes a string of any length, or null. */
  static writeString(out: DataOutput, text: string | null): void {
    writeSized(out, text === null ? null : encodeUtf8(text));
  }

  static readString(input: DataInput): string | null {
    const bytes = readSized(input);
    return bytes && decodeUtf8(bytes);
  }

  static readStringSafely(input: DataInput, maxLength: number): string {
    const length = readVInt(input);
    if (length < 0 || length > maxLength) {
      throw new IllegalArgumentException(
        `Encoded byte size for String was ${length}, which is outside of 0..${maxLength} range.`,
      );
    }
    return decodeUtf8(readBytes(input, length));
  }

  static writeStringArray(out: DataOutput, texts: Strings): void {
    out.writeInt(texts.length);
    for (const text of texts) WritableUtils.writeString(out, text);
  }

  static readStringArray(input: DataInput): Strings | null {
    return readList(input, () => WritableUtils.readString(input));
  }

  /** Returns the compressed size as a percentage. */
  static writeCompressedByteArray(out: DataOutput, bytes: Uint8Array | null): number {
    const packed = bytes && gzipSync(bytes, { mtime: 0 });
    writeSized(out, packed);
    if (!bytes) return -1;
    return bytes.length && Math.floor((100 * packed!.length) / bytes.length);
  }

  static readCompressedByteArray(input: DataInput): Uint8Array | null {
    const packed = readSized(input);
    return packed && gunzipSync(packed);
  }

  static skipCompressedByteArray(input: DataInput): void {
    skipFully(input, input.readInt());
  }

  static writeCompressedString(out: DataOutput, text: string | null): number {
    return WritableUtils.writeCompressedByteArray(out, text === null ? null : encodeUtf8(text));
  }

  static readCompressedString(input: DataInput): string | null {
    const bytes = WritableUtils.readCompressedByteArray(input);
    return bytes && decodeUtf8(bytes);
  }

  static writeCompressedStringArray(out: DataOutput, texts: Strings | null): void {
    out.writeInt(texts?.length ?? -1);
    for (const text of texts ?? []) WritableUtils.writeCompressedString(out, text);
  }

  static readCompressedStringArray(input: DataInput): Strings | null {
    return readList(input, () => WritableUtils.readCompressedString(input));
  }

  static writeEnum(out: DataOutput, constant: Enum): void {
    Text.writeString(out, constant.name());
  }

  static readEnum<Constant>(input: DataInput, type: Class<Constant>): Constant {
    return Enum.valueOf(type, Text.readString(input));
  }

  /** A copy that is safe to keep after Hadoop has reused the original. */
  static clone<Value extends Writable>(original: Value, conf: Configuration | null): Value {
    return ReflectionUtils.copy(conf, original, ReflectionUtils.newInstance(classOf(original), conf));
  }

  static cloneInto(target: Writable, source: Writable): void {
    ReflectionUtils.cloneWritableInto(target, source);
  }

  static toByteArray(...writables: Writable[]): Uint8Array {
    const out = new DataOutputBuffer();
    for (const writable of writables) writable.write(out);
    return out.getData();
  }
}

function writeSized(out: DataOutput, bytes: Uint8Array | null): void {
  out.writeInt(bytes?.length ?? -1);
  if (bytes) out.write(bytes, 0, bytes.length);
}

function readSized(input: DataInput): Uint8Array | null {
  const length = input.readInt();
  return length === -1 ? null : readBytes(input, length);
}

function readList(input: DataInput, readElement: () => string | null): Strings | null {
  const length = input.readInt();
  return length === -1 ? null : Array.from({ length }, readElement);
}
