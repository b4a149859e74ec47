import { DataOutputBuffer } from '../../io/DataOutputBuffer.ts';
import type { Writable } from '../../io/Writable.ts';
import { KeyTable } from './KeyTable.ts';
import { withRoom } from './runFormat.ts';

/** Records as a mapper emitted them, serialised, with each distinct key held once. */
export class RecordBuffer {
  count = 0;
  /** The size of all keys and values, counting a key each time that it was emitted. */
  size = 0;
  readonly keys: KeyTable;
  readonly values = new DataOutputBuffer();
  keyIds = new Int32Array(1024);
  /** Value `record` lies between `valueStarts[record]` and `valueStarts[record + 1]`. */
  valueStarts = new Int32Array(1024);
  readonly #key = new DataOutputBuffer();

  constructor(partitionCount: number) {
    this.keys = new KeyTable(partitionCount);
  }

  /** Returns the size of the record. */
  add(key: Writable, value: Writable, partition: number): number {
    const serialised = this.#key;
    serialised.reset();
    key.write(serialised);
    value.write(this.values);
    const keyLength = serialised.getLength();
    return this.#append(
      this.keys.intern(serialised.getData(), 0, keyLength, partition),
      keyLength,
      this.values.getLength(),
    );
  }

  clear(): void {
    this.count = this.size = 0;
    this.keys.clear();
    this.values.reset();
  }

  #append(keyId: number, keyLength: number, valueEnd: number): number {
    const record = this.count++;
    if (record + 2 > this.keyIds.length) {
      this.keyIds = withRoom(this.keyIds, record + 2);
      this.valueStarts = withRoom(this.valueStarts, record + 2);
    }
    this.keyIds[record] = keyId;
    this.valueStarts[record + 1] = valueEnd;
    const size = keyLength + valueEnd - this.valueStarts[record];
    this.size += size;
    return size;
  }
}
