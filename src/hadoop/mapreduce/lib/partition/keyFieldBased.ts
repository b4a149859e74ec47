import { defineClass } from '../../../../java/runtime/classes.ts';
import { hashOfString, stringOf } from '../../../../java/runtime/objects.ts';
import { toBytes, toText } from '../../../../platform/bytes.ts';
import { Configurable } from '../../../conf/Configurable.ts';
import type { Configuration } from '../../../conf/Configuration.ts';
import { compareBytes } from '../../../io/rawBytes.ts';
import { Text } from '../../../io/Text.ts';
import { decodeVIntSize } from '../../../io/varint.ts';
import { compareRaw, WritableComparator } from '../../../io/WritableComparator.ts';
import { Partitioner } from '../../formats.ts';
import type { Job } from '../../Job.ts';
import { partitionOfHash } from './HashPartitioner.ts';
import { type KeyField, KeyFields } from './keyFields.ts';

const COMPARATOR_OPTIONS = 'mapreduce.partition.keycomparator.options';
const PARTITIONER_OPTIONS = 'mapreduce.partition.keypartitioner.options';

const compareWhole = (left: Uint8Array, right: Uint8Array): number =>
  compareBytes(left, 0, left.length, right, 0, right.length);

/** Like `sort -n`, it reads as far as there is a number, and takes none for 0. */
const numberIn = (bytes: Uint8Array): number => Number(/^-?\d*\.?\d*/.exec(toText(bytes))![0]) || 0;

function compareParts(left: Uint8Array, right: Uint8Array, { isNumeric, isReversed }: KeyField): number {
  const order = isNumeric ? Math.sign(numberIn(left) - numberIn(right)) : compareWhole(left, right);
  return (isReversed ? -order : order) | 0;
}

const textIn = (bytes: Uint8Array, start: number, length: number): Uint8Array =>
  bytes.subarray(start + decodeVIntSize(bytes[start]), start + length);

/** Sorts Text keys by some of their fields, chosen as for the `sort` command: `-k2,2nr`. */
export class KeyFieldBasedComparator extends WritableComparator {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.lib.partition.KeyFieldBasedComparator');
  }

  static readonly COMPARATOR_OPTIONS = COMPARATOR_OPTIONS;

  #keys: KeyFields | undefined;

  constructor() {
    super(Text);
  }

  static setKeyFieldComparatorOptions(job: Job, options: string): void {
    job.getConfiguration().set(COMPARATOR_OPTIONS, options);
  }

  override setConf(conf: Configuration): void {
    super.setConf(conf);
    this.#keys = new KeyFields(conf, conf.get(COMPARATOR_OPTIONS, ''));
  }

  override [compareRaw](
    left: Uint8Array,
    leftStart: number,
    leftLength: number,
    right: Uint8Array,
    rightStart: number,
    rightLength: number,
  ): number {
    const keys = this.#keys!;
    const [leftKey, rightKey] = [textIn(left, leftStart, leftLength), textIn(right, rightStart, rightLength)];
    if (keys.fields.length === 0) return compareWhole(leftKey, rightKey);
    for (const field of keys.fields) {
      const [leftPart, rightPart] = [keys.select(leftKey, field), keys.select(rightKey, field)];
      // A key that lacks the field comes first, and is equal to nothing.
      if (!leftPart || !rightPart) return (leftPart === null) === field.isReversed ? 1 : -1;
      const order = compareParts(leftPart, rightPart, field);
      if (order !== 0) return order;
    }
    return 0;
  }
}

/** Picks the reducer from some fields of the key, chosen as for the `sort` command: `-k1,1`. */
export class KeyFieldBasedPartitioner<Key, Value> extends Partitioner<Key, Value> {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.lib.partition.KeyFieldBasedPartitioner', [Configurable]);
  }

  static readonly PARTITIONER_OPTIONS = PARTITIONER_OPTIONS;

  #conf: Configuration | null = null;
  #keys: KeyFields | undefined;

  setKeyFieldPartitionerOptions(job: Job, options: string): void {
    job.getConfiguration().set(PARTITIONER_OPTIONS, options);
  }

  getConf(): Configuration | null {
    return this.#conf;
  }

  setConf(conf: Configuration): void {
    const leading = conf.get('num.key.fields.for.partition');
    this.#conf = conf;
    this.#keys = new KeyFields(conf, leading === null ? conf.get(PARTITIONER_OPTIONS, '') : `-k1,${leading}`);
  }

  getPartition(key: Key, _value: Value, partitionCount: number): number {
    const keys = this.#keys!;
    if (keys.fields.length === 0) return partitionOfHash(hashOfString(stringOf(key)), partitionCount);
    const bytes = toBytes(stringOf(key));
    let hash = 0;
    for (const field of keys.fields) {
      for (const byte of keys.select(bytes, field) ?? []) hash = (Math.imul(hash, 31) + ((byte << 24) >> 24)) | 0;
    }
    return partitionOfHash(hash, partitionCount);
  }
}
