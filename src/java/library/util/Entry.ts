import { defineClass, defineInterface } from '../../runtime/classes.ts';
import { areEqual, hashOf, isInstance, stringOf } from '../../runtime/objects.ts';
import { UnsupportedOperationException } from '../lang/exceptions.ts';
import { Comparator } from './Comparator.ts';
import type { Compares } from './function/shapes.ts';

/** One key of a map, with its value. */
export abstract class Entry<Key, Value> {
  static {
    defineInterface(this, 'java.util.Map$Entry');
  }

  static comparingByKey<Key, Value>(comparator?: Compares<Key>): Comparator<Entry<Key, Value>> {
    return Comparator.comparing({ apply: (entry: Entry<Key, Value>) => entry.getKey() }, comparator);
  }

  static comparingByValue<Key, Value>(comparator?: Compares<Value>): Comparator<Entry<Key, Value>> {
    return Comparator.comparing({ apply: (entry: Entry<Key, Value>) => entry.getValue() }, comparator);
  }

  static copyOf<Key, Value>(entry: Entry<Key, Value>): Entry<Key, Value> {
    return new SimpleImmutableEntry(entry);
  }

  abstract getKey(): Key;
  abstract getValue(): Value;
  abstract setValue(value: Value): Value;
}

/** The base of the entries that maps are built from. */
export abstract class StoredEntry<Key, Value> extends Entry<Key, Value> {
  constructor(
    public key: Key,
    public value: Value,
  ) {
    super();
  }

  getKey(): Key {
    return this.key;
  }

  getValue(): Value {
    return this.value;
  }

  setValue(value: Value): Value {
    const previous = this.value;
    this.value = value;
    return previous;
  }

  equals(other: unknown): boolean {
    return isInstance(other, Entry) && areEqual(this.key, other.getKey()) && areEqual(this.value, other.getValue());
  }

  hashCode(): number {
    return hashOf(this.key) ^ hashOf(this.value);
  }

  override toString(): string {
    return `${stringOf(this.key)}=${stringOf(this.value)}`;
  }
}

type EntrySource<Key, Value> = [key: Key, value: Value] | [entry: Entry<Key, Value>];

function pairOf<Key, Value>(source: EntrySource<Key, Value>): [Key, Value] {
  return source.length === 2 ? source : [source[0].getKey(), source[0].getValue()];
}

export class SimpleEntry<Key, Value> extends StoredEntry<Key, Value> {
  static {
    defineClass(this, 'java.util.AbstractMap$SimpleEntry');
  }

  constructor(...source: EntrySource<Key, Value>) {
    super(...pairOf(source));
  }
}

export class SimpleImmutableEntry<Key, Value> extends StoredEntry<Key, Value> {
  static {
    defineClass(this, 'java.util.AbstractMap$SimpleImmutableEntry');
  }

  constructor(...source: EntrySource<Key, Value>) {
    super(...pairOf(source));
  }

  override setValue(): never {
    throw new UnsupportedOperationException();
  }
}
