import { defineClass } from '../../../../java/runtime/classes.ts';
import { NullPointerException } from '../../../../java/library/lang/exceptions.ts';
import { hashOf } from '../../../../java/runtime/objects.ts';
import { Partitioner } from '../../formats.ts';

export const partitionOfHash = (hash: number, partitionCount: number): number => (hash & 0x7fffffff) % partitionCount;

/** The default partitioner: the key's `hashCode` picks the reducer. */
export class HashPartitioner<Key, Value> extends Partitioner<Key, Value> {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.lib.partition.HashPartitioner');
  }

  getPartition(key: Key, _value: Value, partitionCount: number): number {
    if (key === null) throw new NullPointerException('Cannot invoke "Object.hashCode()" because "key" is null');
    return partitionOfHash(hashOf(key), partitionCount);
  }
}
