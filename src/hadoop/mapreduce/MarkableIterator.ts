import { IOException } from '../../java/library/io/exceptions.ts';
import { IllegalArgumentException } from '../../java/library/lang/exceptions.ts';
import { JavaIterator } from '../../java/library/util/JavaIterator.ts';
import { defineClass } from '../../java/runtime/classes.ts';
import { DataInputBuffer } from '../io/DataInputBuffer.ts';
import { DataOutputBuffer } from '../io/DataOutputBuffer.ts';
import type { Writable } from '../io/Writable.ts';
import type { RecordSource } from './task/recordContexts.ts';

/** Lets a reducer read its values again, from a mark on. What it keeps for that stays in memory. */
export class MarkableIterator<Value> extends JavaIterator<Value> {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.MarkableIterator');
  }

  readonly #values: JavaIterator<Value> & RecordSource<Writable, Value & Writable>;
  /** Serialised keys and values, oldest first. */
  #kept: Uint8Array[] = [];
  /** Of the next kept record to hand out. */
  #position = 0;
  #isMarked = false;
  #hasCurrent = false;

  constructor(values: JavaIterator<Value>) {
    super();
    if (!('getCurrentValue' in values)) throw new IllegalArgumentException('Input Iterator not markable');
    this.#values = values as JavaIterator<Value> & RecordSource<Writable, Value & Writable>;
  }

  /** Marks the value that `next` last returned, or the first if it has returned none. */
  mark(): void {
    this.clearMark();
    this.#isMarked = true;
    if (this.#hasCurrent) this.#kept.splice(this.#position++, 0, this.#serialiseCurrent());
  }

  reset(): void {
    if (!this.#isMarked) throw new IOException('Reset called without a previous mark');
    this.#position = 0;
    this.#hasCurrent = false;
  }

  clearMark(): void {
    this.#kept = this.#kept.slice(this.#position);
    this.#position = 0;
    this.#isMarked = false;
  }

  hasNext(): boolean {
    return this.#position < this.#kept.length || this.#values.hasNext();
  }

  next(): Value {
    if (this.#position < this.#kept.length) this.#restore(this.#kept[this.#position++]);
    else {
      this.#values.next();
      if (this.#isMarked) this.#position = this.#kept.push(this.#serialiseCurrent());
    }
    this.#hasCurrent = true;
    return this.#values.getCurrentValue();
  }

  #serialiseCurrent(): Uint8Array {
    const out = new DataOutputBuffer();
    this.#values.getCurrentKey().write(out);
    this.#values.getCurrentValue().write(out);
    return out.getData().slice(0, out.getLength());
  }

  #restore(record: Uint8Array): void {
    const input = new DataInputBuffer();
    input.reset(record, 0, record.length);
    this.#values.getCurrentKey().readFields(input);
    this.#values.getCurrentValue().readFields(input);
  }
}
