import { defineClass } from '../../../../../../runtime/classes.ts';
import { compareNaturally, stringOf } from '../../../../../../runtime/objects.ts';
import { UnsupportedOperationException } from '../../../../../lang/exceptions.ts';
import { Comparable } from '../../../../../lang/interfaces.ts';
import { JavaString } from '../../../../../lang/JavaString.ts';
import { type Entry, SimpleEntry, StoredEntry } from '../../../../../util/Entry.ts';

type Parts<Left, Right> = [left: Left, right: Right] | [entry: Entry<Left, Right>];

const compareNullFirst = (left: unknown, right: unknown): number =>
  left === null || right === null ? Number(left !== null) - Number(right !== null) : compareNaturally(left, right);

export abstract class Pair<Left, Right> extends StoredEntry<Left, Right> {
  static {
    defineClass(this, 'org.apache.commons.lang3.tuple.Pair', [Comparable]);
  }

  static of<Left, Right>(...parts: Parts<Left, Right>): Pair<Left, Right> {
    const { key, value } = new SimpleEntry(...parts);
    return this === MutablePair ? new MutablePair(key, value) : new ImmutablePair(key, value);
  }

  get left(): Left {
    return this.key;
  }

  set left(left: Left) {
    this.key = left;
  }

  get right(): Right {
    return this.value;
  }

  set right(right: Right) {
    this.value = right;
  }

  getLeft(): Left {
    return this.key;
  }

  getRight(): Right {
    return this.value;
  }

  compareTo(other: Pair<Left, Right>): number {
    return compareNullFirst(this.key, other.key) || compareNullFirst(this.value, other.value);
  }

  override toString(format?: string): string {
    return format === undefined
      ? `(${stringOf(this.key)},${stringOf(this.value)})`
      : JavaString.format(format, this.key, this.value);
  }
}

export class ImmutablePair<Left, Right> extends Pair<Left, Right> {
  static {
    defineClass(this, 'org.apache.commons.lang3.tuple.ImmutablePair');
  }

  override setValue(): never {
    throw new UnsupportedOperationException();
  }
}

export class MutablePair<Left, Right> extends Pair<Left, Right> {
  static {
    defineClass(this, 'org.apache.commons.lang3.tuple.MutablePair');
  }

  constructor(left = null as Left, right = null as Right) {
    super(left, right);
  }

  setLeft(left: Left): void {
    this.key = left;
  }

  setRight(right: Right): void {
    this.value = right;
  }
}
