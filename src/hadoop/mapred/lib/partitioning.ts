// The old API's names for the new API's partitioners and comparators.
import { defineClass } from '../../../java/runtime/classes.ts';
import * as hashing from '../../mapreduce/lib/partition/HashPartitioner.ts';
import * as fields from '../../mapreduce/lib/partition/keyFieldBased.ts';
import * as ranges from '../../mapreduce/lib/partition/TotalOrderPartitioner.ts';
import { Partitioner } from '../interfaces.ts';
import type { JobConf } from '../JobConf.ts';

/** The default partitioner: the key's `hashCode` picks the reducer. */
export class HashPartitioner<Key, Value> extends hashing.HashPartitioner<Key, Value> {
  static {
    defineClass(this, 'org.apache.hadoop.mapred.lib.HashPartitioner', [Partitioner]);
  }

  configure(_job: JobConf): void {}
}

export class TotalOrderPartitioner<Key, Value> extends ranges.TotalOrderPartitioner<Key, Value> {
  static {
    defineClass(this, 'org.apache.hadoop.mapred.lib.TotalOrderPartitioner', [Partitioner]);
  }

  configure(job: JobConf): void {
    this.setConf(job);
  }
}

export class KeyFieldBasedPartitioner<Key, Value> extends fields.KeyFieldBasedPartitioner<Key, Value> {
  static {
    defineClass(this, 'org.apache.hadoop.mapred.lib.KeyFieldBasedPartitioner', [Partitioner]);
  }

  configure(job: JobConf): void {
    this.setConf(job);
  }
}

export class KeyFieldBasedComparator extends fields.KeyFieldBasedComparator {
  static {
    defineClass(this, 'org.apache.hadoop.mapred.lib.KeyFieldBasedComparator');
  }
}
