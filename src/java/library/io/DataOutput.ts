import { defineInterface } from '../../runtime/classes.ts';

/** Writes values in Java's binary form. */
export abstract class DataOutput {
  static {
    defineInterface(this, 'java.io.DataOutput');
  }

  abstract write(data: number | Uint8Array, offset?: number, length?: number): void;
  abstract writeBoolean(value: boolean): void;
  abstract writeByte(value: number): void;
  abstract writeShort(value: number): void;
  abstract writeChar(value: number): void;
  abstract writeInt(value: number): void;
  abstract writeLong(value: bigint | number): void;
  abstract writeFloat(value: number): void;
  abstract writeDouble(value: number): void;
  /** Writes the low byte of each character. */
  abstract writeBytes(text: string): void;
  /** Writes two bytes for each character. */
  abstract writeChars(text: string): void;
  /** Writes a string with its length, for `readUTF`. */
  abstract writeUTF(text: string): void;
}
