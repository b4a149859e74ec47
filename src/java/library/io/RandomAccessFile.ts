// oxlint-disable typescript/no-unsafe-declaration-merging -- The static block supplies DataOutput's methods.
import { contents } from '../../../storage/remoteContents.ts';
import { defineClass } from '../../runtime/classes.ts';
import { IllegalArgumentException } from '../lang/exceptions.ts';
import { DataInputStream } from './DataInputStream.ts';
import { DataOutput } from './DataOutput.ts';
import { DataOutputStream } from './DataOutputStream.ts';
import { IOException } from './exceptions.ts';
import type { File } from './File.ts';
import { readMany, writeMany } from './hooks.ts';
import { InputStream } from './InputStream.ts';
import { resized } from './bytes.ts';
import { disk, opening, pathOf, unsaved } from './localFiles.ts';
import { OutputStream } from './OutputStream.ts';

/** A file's bytes in memory, and a position in them. */
class OpenFile extends OutputStream {
  bytes: Uint8Array;
  length: number;
  position = 0;
  isClosed = false;

  constructor(
    private readonly path: string,
    private readonly isWritable: boolean,
  ) {
    super();
    if (isWritable) disk.append(path, []);
    this.bytes = contents.read(disk.read(path)).slice();
    this.length = this.bytes.length;
  }

  readInto(target: Uint8Array, offset: number, length: number): number {
    if (this.isClosed) throw new IOException('Stream Closed');
    const found = this.bytes.subarray(this.position, Math.min(this.position + length, this.length));
    target.set(found, offset);
    this.position += found.length;
    return found.length || -1;
  }

  override [writeMany](source: Uint8Array, offset: number, length: number): void {
    this.resize(Math.max(this.length, this.position + length));
    this.bytes.set(source.subarray(offset, offset + length), this.position);
    this.position += length;
  }

  resize(length: number): void {
    if (this.isClosed || !this.isWritable)
      throw new IOException(this.isClosed ? 'Stream Closed' : 'Bad file descriptor');
    if (length > this.bytes.length) this.bytes = resized(this.bytes, length * 2, this.length);
    this.bytes.fill(0, length, this.length);
    this.length = length;
    unsaved().add(this);
  }

  override flush(): void {
    disk.write(this.path, contents.add(this.bytes.slice(0, this.length)));
  }
}

class OpenFileInput extends InputStream {
  constructor(private readonly file: OpenFile) {
    super();
  }

  override [readMany](bytes: Uint8Array, offset: number, length: number): number {
    return this.file.readInto(bytes, offset, length);
  }
}

const WRITING = [
  '',
  'Boolean',
  'Byte',
  'Short',
  'Char',
  'Int',
  'Long',
  'Float',
  'Double',
  'Bytes',
  'Chars',
  'UTF',
] as const;

export interface RandomAccessFile extends DataOutput {}

/** A local file that can be read and written at any position. */
export class RandomAccessFile extends DataInputStream {
  static {
    defineClass(this, 'java.io.RandomAccessFile', [DataOutput]);
    for (const name of WRITING.map((type) => `write${type}` as const)) {
      this.prototype[name] = function (this: RandomAccessFile, ...args: unknown[]): void {
        Reflect.apply(this.#out[name], this.#out, args);
      };
    }
  }

  readonly #file: OpenFile;
  readonly #out: DataOutputStream;

  constructor(name: File | string, mode: string) {
    if (!/^r(w[sd]?)?$/.test(mode))
      throw new IllegalArgumentException(`Illegal mode "${mode}" must be one of "r", "rw", "rws", or "rwd"`);
    const file = opening(pathOf(name), (path) => new OpenFile(path, mode !== 'r'));
    super(new OpenFileInput(file));
    this.#file = file;
    this.#out = new DataOutputStream(file);
  }

  getFilePointer(): bigint {
    return BigInt(this.#file.position);
  }

  seek(position: bigint): void {
    if (position < 0n) throw new IOException('Negative seek offset');
    this.#file.position = Number(position);
  }

  length(): bigint {
    return BigInt(this.#file.length);
  }

  setLength(length: bigint): void {
    this.#file.resize(Number(length));
    this.#file.position = Math.min(this.#file.position, this.#file.length);
  }

  override readLine(): string | null {
    // A fresh reader remembers no carriage return from before a seek.
    const line = new DataInputStream(this.in).readLine();
    const { bytes, position, length } = this.#file;
    if (position < length && bytes[position - 1] === 13 && bytes[position] === 10) this.#file.position++;
    return line;
  }

  override close(): void {
    this.#file.isClosed = true;
    if (unsaved().delete(this.#file)) this.#file.flush();
  }
}
