import { defineInterface } from '../../runtime/classes.ts';
import { areEqual } from '../../runtime/objects.ts';
import { nonNull } from '../lang/nonNull.ts';
import type { Collection } from './Collection.ts';
import { Entry, SimpleImmutableEntry } from './Entry.ts';
import type { Accepts, Applies } from './function/shapes.ts';
import type { JavaSet } from './JavaSet.ts';
import { immutables } from './onDemand.ts';

export { Entry };

/** The hook behind `compute`, `merge` and their like: replaces a key's value by a function of it; null means absent. */
export const UPDATE = Symbol('update');

/** Values found by their keys. */
export abstract class JavaMap<Key, Value> {
  static {
    defineInterface(this, 'java.util.Map');
  }

  static readonly Entry = Entry;

  static entry<Key, Value>(key: Key, value: Value): Entry<Key, Value> {
    return new SimpleImmutableEntry(nonNull(key), nonNull(value));
  }

  static of<Key, Value>(...keysAndValues: (Key | Value)[]): JavaMap<Key, Value> {
    const entryAt = (index: number): Entry<Key, Value> =>
      JavaMap.entry(keysAndValues[index] as Key, keysAndValues[index + 1] as Value);
    return immutables().mapOf(Array.from({ length: keysAndValues.length / 2 }, (_, pair) => entryAt(2 * pair)));
  }

  static ofEntries<Key, Value>(...entries: Entry<Key, Value>[]): JavaMap<Key, Value> {
    return immutables().mapOf(entries);
  }

  static copyOf<Key, Value>(map: JavaMap<Key, Value>): JavaMap<Key, Value> {
    return immutables().mapOf(map.entrySet());
  }

  abstract size(): number;
  abstract isEmpty(): boolean;
  abstract containsKey(key: unknown): boolean;
  abstract containsValue(value: unknown): boolean;
  abstract get(key: unknown): Value | null;
  abstract put(key: Key, value: Value): Value | null;
  abstract putAll(map: JavaMap<Key, Value>): void;
  abstract remove(key: unknown): Value | null;
  abstract clear(): void;
  abstract keySet(): JavaSet<Key>;
  abstract values(): Collection<Value>;
  abstract entrySet(): JavaSet<Entry<Key, Value>>;

  getOrDefault(key: unknown, fallback: Value): Value {
    return this.get(key) ?? (this.containsKey(key) ? (null as Value) : fallback);
  }

  putIfAbsent(key: Key, value: Value): Value | null {
    return this.get(key) ?? this.put(key, value);
  }

  remove$Object$Object(key: unknown, value: unknown): boolean {
    if (!hasMapping(this, key, value)) return false;
    this.remove(key);
    return true;
  }

  replace(key: Key, value: Value): Value | null {
    return this.containsKey(key) ? this.put(key, value) : null;
  }

  replace$Object$Object$Object(key: Key, expected: Value, value: Value): boolean {
    if (!hasMapping(this, key, expected)) return false;
    this.put(key, value);
    return true;
  }

  forEach(action: Accepts<[Key, Value]>): void {
    for (const entry of this.entrySet()) action.accept(entry.getKey(), entry.getValue());
  }

  replaceAll(operator: Applies<[Key, Value], Value>): void {
    for (const entry of this.entrySet()) entry.setValue(operator.apply(entry.getKey(), entry.getValue()));
  }

  computeIfAbsent(key: Key, create: Applies<[Key], Value>): Value {
    return this[UPDATE](key, (previous) => previous ?? create.apply(key), true)!;
  }

  computeIfPresent(key: Key, update: Applies<[Key, Value], Value | null>): Value | null {
    return this.get(key) === null ? null : this[UPDATE](key, (previous) => update.apply(key, previous!));
  }

  compute(key: Key, update: Applies<[Key, Value | null], Value | null>): Value | null {
    return this[UPDATE](key, (previous) => update.apply(key, previous));
  }

  merge(key: Key, value: Value, combine: Applies<[Value, Value], Value | null>): Value | null {
    nonNull(value);
    return this[UPDATE](key, (previous) => (previous === null ? value : combine.apply(previous, value)));
  }

  [UPDATE](key: Key, update: (previous: Value | null) => Value | null, keepsKey = false): Value | null {
    const previous = this.get(key);
    const value = update(previous);
    if (value === null) {
      if (!keepsKey) this.remove(key);
    } else if (value !== previous) this.put(key, value);
    return value;
  }
}

export function hasMapping<Key, Value>(map: JavaMap<Key, Value>, key: unknown, value: unknown): boolean {
  return areEqual(map.get(key), value) && (value !== null || map.containsKey(key));
}
