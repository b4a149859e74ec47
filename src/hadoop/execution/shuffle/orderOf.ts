import { IOException } from '../../../java/library/io/exceptions.ts';
import { RuntimeException } from '../../../java/library/lang/exceptions.ts';
import { classOf, nameOfClass } from '../../../java/runtime/objects.ts';
import { DataInputBuffer } from '../../io/DataInputBuffer.ts';
import type { RawOrder } from '../../io/rawBytes.ts';
import type { RawComparator } from '../../io/RawComparator.ts';
import type { Writable } from '../../io/Writable.ts';
import { comparesObjects, rawOrderOf, type WritableComparator } from '../../io/WritableComparator.ts';
import { ByteOrder, type Lead } from './ByteOrder.ts';
import type { Key } from './Key.ts';
import { KeyOrder } from './KeyOrder.ts';

const LEADS = new Map<string, Lead>([
  ['org.apache.hadoop.io.Text$Comparator', 'variable length'],
  ['org.apache.hadoop.io.BytesWritable$Comparator', 'fixed length'],
  ['org.apache.hadoop.io.IntWritable$Comparator', 'sign'],
  ['org.apache.hadoop.io.LongWritable$Comparator', 'sign'],
]);

/** The fastest way to put serialised keys in the comparator's order. */
export function orderOf(comparator: RawComparator, keyClassName: string): KeyOrder {
  const name = nameOfClass(classOf(comparator));
  if (name === `${keyClassName}$Comparator` && LEADS.has(name)) return new ByteOrder(LEADS.get(name)!);
  return comparesObjects(comparator) ? new DecodingOrder(comparator) : new RawKeyOrder(rawOrderOf(comparator));
}

class RawKeyOrder extends KeyOrder {
  constructor(private readonly compareBytes: RawOrder) {
    super();
  }

  compare(left: Key, right: Key): number {
    return this.compareBytes(left.bytes, left.start, left.length, right.bytes, right.start, right.length);
  }
}

/** Hadoop decodes both keys for every comparison; this decodes a key once for all that it takes part in. */
class DecodingOrder extends KeyOrder {
  readonly #input = new DataInputBuffer();

  constructor(private readonly comparator: WritableComparator) {
    super();
  }

  compare(left: Key, right: Key): number {
    if (!left.isDecoded) this.#decode(left);
    if (!right.isDecoded) this.#decode(right);
    return this.comparator.compare(left.decoded, right.decoded);
  }

  #decode(key: Key): void {
    const decoded: Writable = (key.decoded ??= this.comparator.newKey());
    this.#input.reset(key.bytes, key.start, key.length);
    try {
      decoded.readFields(this.#input);
    } catch (error) {
      throw error instanceof IOException ? new RuntimeException(error) : error;
    }
    key.isDecoded = true;
  }
}
