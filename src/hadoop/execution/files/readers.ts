// Each file format is written once, as a Scanner. These turn one into the record reader of either API.
import type { Configuration } from '../../conf/Configuration.ts';
import { RecordReader as OldRecordReader } from '../../mapred/interfaces.ts';
import { type InputSplit, RecordReader } from '../../mapreduce/formats.ts';
import { FileSplit } from '../../mapreduce/lib/input/FileSplit.ts';
import type { TaskAttemptContext } from '../../mapreduce/TaskAttemptContext.ts';
import { cast } from '../cast.ts';
import type { FileRange } from './FileRange.ts';

/** Reads the records of one split. */
export interface Scanner<Key, Value> {
  readonly position: number;
  /** From 0 to 1. */
  readonly progress: number;
  createKey(): Key;
  createValue(): Value;
  /** Fills both objects with the next record. False at the end of the split. */
  next(key: Key, value: Value): boolean;
  close(): void;
}

export function progressWithin(start: number, end: number, position: number): number {
  return end === start ? 0 : Math.fround(Math.min(1, (position - start) / (end - start)));
}

export class ScanningReader<Key, Value> extends RecordReader<Key, Value> {
  readonly #open: (conf: Configuration, split: FileRange) => Scanner<Key, Value>;
  #scanner: Scanner<Key, Value> | undefined;
  #key: Key | null = null;
  #value: Value | null = null;

  constructor(open: (conf: Configuration, split: FileRange) => Scanner<Key, Value>) {
    super();
    this.#open = open;
  }

  initialize(split: InputSplit, context: TaskAttemptContext): void {
    this.#scanner = this.#open(context.getConfiguration(), cast(split, FileSplit));
  }

  nextKeyValue(): boolean {
    const scanner = this.#scanner!;
    if (scanner.next((this.#key ??= scanner.createKey()), (this.#value ??= scanner.createValue()))) return true;
    this.#key = this.#value = null;
    return false;
  }

  getCurrentKey(): Key {
    return this.#key!;
  }

  getCurrentValue(): Value {
    return this.#value!;
  }

  getProgress(): number {
    return this.#scanner?.progress ?? 0;
  }

  close(): void {
    this.#scanner?.close();
  }
}

export class OldScanningReader<Key, Value> extends OldRecordReader<Key, Value> {
  readonly #scanner: Scanner<Key, Value>;

  constructor(scanner: Scanner<Key, Value>) {
    super();
    this.#scanner = scanner;
  }

  createKey(): Key {
    return this.#scanner.createKey();
  }

  createValue(): Value {
    return this.#scanner.createValue();
  }

  next(key: Key, value: Value): boolean {
    return this.#scanner.next(key, value);
  }

  getPos(): bigint {
    return BigInt(this.#scanner.position);
  }

  getProgress(): number {
    return this.#scanner.progress;
  }

  close(): void {
    this.#scanner.close();
  }
}
