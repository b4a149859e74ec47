import { defineInterface } from '../../runtime/classes.ts';

/** Reads values in the order and the binary form in which a `DataOutput` wrote them. */
export abstract class DataInput {
  static {
    defineInterface(this, 'java.io.DataInput');
  }

  abstract readFully(bytes: Uint8Array, offset?: number, length?: number): void;
  abstract skipBytes(count: number): number;
  abstract readBoolean(): boolean;
  abstract readByte(): number;
  abstract readUnsignedByte(): number;
  abstract readShort(): number;
  abstract readUnsignedShort(): number;
  abstract readChar(): number;
  abstract readInt(): number;
  abstract readLong(): bigint;
  abstract readFloat(): number;
  abstract readDouble(): number;
  abstract readLine(): string | null;
  abstract readUTF(): string;
}
