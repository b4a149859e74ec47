import { intAt, scratch, wordAt } from '../../java/library/io/bytes.ts';
import { IOException } from '../../java/library/io/exceptions.ts';
import { NullPointerException, RuntimeException } from '../../java/library/lang/exceptions.ts';
import { type Class, defineClass, infoOf } from '../../java/runtime/classes.ts';
import { classOf } from '../../java/runtime/objects.ts';
import { perProgram } from '../../platform/program.ts';
import { Configurable } from '../conf/Configurable.ts';
import type { Configuration } from '../conf/Configuration.ts';
import { ReflectionUtils } from '../util/ReflectionUtils.ts';
import { DataInputBuffer } from './DataInputBuffer.ts';
import { compareBytes, hashBytes, type RawOrder } from './rawBytes.ts';
import { RawComparator } from './RawComparator.ts';
import { vlongAt } from './varint.ts';
import type { WritableComparable } from './WritableComparable.ts';

/** The overload of `compare` that takes bytes. */
export const compareRaw = 'compare$byteArray$int$int$byteArray$int$int';

const hasSpareKeys = Symbol('hasSpareKeys');

type KeyClass = Class<WritableComparable>;

const builtIn = new Map<Class, WritableComparator>();
const defined = perProgram(() => new Map<Class, WritableComparator>());

/** Orders keys for sorting or grouping. Pass the key class and `true` to the constructor, and override `compare`. */
export class WritableComparator extends RawComparator {
  static {
    defineClass(this, 'org.apache.hadoop.io.WritableComparator', [Configurable]);
  }

  static readonly compareBytes = compareBytes;
  static readonly readInt = intAt;
  static readonly readVLong = vlongAt;

  readonly #keyClass: KeyClass | null;
  #conf: Configuration | null;
  readonly #spare?: { buffer: DataInputBuffer; left: WritableComparable; right: WritableComparable };

  constructor(keyClass?: KeyClass, createInstances?: boolean);
  constructor(keyClass: KeyClass, conf: Configuration | null, createInstances: boolean);
  constructor(keyClass?: KeyClass, option: Configuration | boolean | null = null, createInstances = option === true) {
    super();
    this.#keyClass = keyClass ?? null;
    this.#conf = typeof option === 'boolean' ? null : option;
    if (createInstances) this.#spare = { buffer: new DataInputBuffer(), left: this.newKey(), right: this.newKey() };
  }

  /** The comparator that sorts keys of a class unless the job names another. */
  static get(keyClass: KeyClass, conf: Configuration | null = null): WritableComparator {
    infoOf(keyClass)?.initialise?.();
    const comparator = defined().get(keyClass) ?? builtIn.get(keyClass) ?? new WritableComparator(keyClass, conf, true);
    ReflectionUtils.setConf(comparator, conf);
    return comparator;
  }

  /** Registers a faster comparator for a key class. */
  static define(keyClass: Class, comparator: WritableComparator): void {
    defined().set(keyClass, comparator);
  }

  static hashBytes(bytes: Uint8Array, startOrLength: number, length?: number): number {
    return length === undefined ? hashBytes(bytes, 0, startOrLength) : hashBytes(bytes, startOrLength, length);
  }

  static readUnsignedShort(bytes: Uint8Array, start: number): number {
    return (bytes[start] << 8) | bytes[start + 1];
  }

  static readFloat(this: void, bytes: Uint8Array, start: number): number {
    scratch.setInt32(0, intAt(bytes, start));
    return scratch.getFloat32(0);
  }

  static readLong(this: void, bytes: Uint8Array, start: number): bigint {
    return wordAt(bytes, start).getBigInt64(0);
  }

  static readDouble(this: void, bytes: Uint8Array, start: number): number {
    return wordAt(bytes, start).getFloat64(0);
  }

  static readVInt(bytes: Uint8Array, start: number): number {
    return Number(BigInt.asIntN(32, vlongAt(bytes, start)));
  }

  get [hasSpareKeys](): boolean {
    return this.#spare !== undefined;
  }

  getKeyClass(): KeyClass | null {
    return this.#keyClass;
  }

  newKey(): WritableComparable {
    return ReflectionUtils.newInstance(this.#keyClass!, this.#conf);
  }

  getConf(): Configuration | null {
    return this.#conf;
  }

  setConf(conf: Configuration | null): void {
    this.#conf = conf;
  }

  compare(
    left: unknown,
    rightOrStart: unknown,
    length?: number,
    right?: Uint8Array,
    rightStart?: number,
    rightLength?: number,
  ): number {
    if (right === undefined) return (left as WritableComparable).compareTo(rightOrStart);
    return this[compareRaw](left as Uint8Array, rightOrStart as number, length!, right, rightStart!, rightLength!);
  }

  [compareRaw](
    left: Uint8Array,
    leftStart: number,
    leftLength: number,
    right: Uint8Array,
    rightStart: number,
    rightLength: number,
  ): number {
    const spare = this.#spare;
    if (!spare) {
      throw new NullPointerException(
        'Cannot invoke "org.apache.hadoop.io.DataInputBuffer.reset(byte[], int, int)" because "this.buffer" is null',
      );
    }
    try {
      spare.buffer.reset(left, leftStart, leftLength);
      spare.left.readFields(spare.buffer);
      spare.buffer.reset(right, rightStart, rightLength);
      spare.right.readFields(spare.buffer);
    } catch (error) {
      throw error instanceof IOException ? new RuntimeException(error) : error;
    }
    return this.compare(spare.left, spare.right);
  }
}

/** Like `WritableComparator.define`, for a library class, which outlives programs. */
export function defineBuiltIn(comparator: WritableComparator): void {
  builtIn.set(comparator.getKeyClass()!, comparator);
}

/** A TypeScript class has one `compare`, so its parameters say which overload it means. */
function overridesRawInTypeScript(comparator: RawComparator): boolean {
  const isOwn = comparator.compare !== WritableComparator.prototype.compare;
  return isOwn && infoOf(classOf(comparator))?.origin === 'typescript' && comparator.compare.length > 2;
}

/** How any comparator orders serialised keys. */
export function rawOrderOf(comparator: RawComparator): RawOrder {
  const hasOverload = comparator instanceof WritableComparator && !overridesRawInTypeScript(comparator);
  return hasOverload ? comparator[compareRaw].bind(comparator) : comparator.compare.bind(comparator);
}

/** Whether a comparator only rebuilds both keys and compares the objects, so that a sort may rebuild each key once. */
export function comparesObjects(comparator: RawComparator): comparator is WritableComparator {
  if (!(comparator instanceof WritableComparator) || overridesRawInTypeScript(comparator)) return false;
  return comparator[compareRaw] === WritableComparator.prototype[compareRaw] && comparator[hasSpareKeys];
}
