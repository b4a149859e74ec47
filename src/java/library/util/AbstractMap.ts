import { defineClass } from '../../runtime/classes.ts';
import { areEqual, hashOf, isInstance, stringOf } from '../../runtime/objects.ts';
import { UnsupportedOperationException } from '../lang/exceptions.ts';
import type { Collection } from './Collection.ts';
import { SimpleEntry, SimpleImmutableEntry } from './Entry.ts';
import { hasMapping, JavaMap } from './JavaMap.ts';
import type { JavaSet } from './JavaSet.ts';
import { KeySet, Values } from './mapViews.ts';

export abstract class AbstractMap<Key, Value> extends JavaMap<Key, Value> {
  static {
    defineClass(this, 'java.util.AbstractMap');
  }

  static readonly SimpleEntry = SimpleEntry;
  static readonly SimpleImmutableEntry = SimpleImmutableEntry;

  size(): number {
    return this.entrySet().size();
  }

  isEmpty(): boolean {
    return this.size() === 0;
  }

  containsKey(key: unknown): boolean {
    return [...this.keySet()].some((candidate) => areEqual(key, candidate));
  }

  containsValue(value: unknown): boolean {
    return this.values().contains(value);
  }

  get(key: unknown): Value | null {
    return [...this.entrySet()].find((entry) => areEqual(key, entry.getKey()))?.getValue() ?? null;
  }

  put(_key: Key, _value: Value): Value | null {
    throw new UnsupportedOperationException();
  }

  putAll(map: JavaMap<Key, Value>): void {
    for (const entry of map.entrySet()) this.put(entry.getKey(), entry.getValue());
  }

  remove(key: unknown): Value | null {
    const value = this.get(key);
    this.entrySet().removeIf({ test: (entry) => areEqual(key, entry.getKey()) });
    return value;
  }

  clear(): void {
    this.entrySet().clear();
  }

  keySet(): JavaSet<Key> {
    return new KeySet<Key>(this);
  }

  values(): Collection<Value> {
    return new Values<Value>(this);
  }

  equals(other: unknown): boolean {
    if (!isInstance(other, JavaMap) || other.size() !== this.size()) return false;
    return [...this.entrySet()].every((entry) => hasMapping(other, entry.getKey(), entry.getValue()));
  }

  hashCode(): number {
    return [...this.entrySet()].reduce((hash, entry) => (hash + hashOf(entry)) | 0, 0);
  }

  override toString(): string {
    const show = (part: unknown): string => (part === this ? '(this Map)' : stringOf(part));
    return `{${Array.from(this.entrySet(), (entry) => `${show(entry.getKey())}=${show(entry.getValue())}`).join(', ')}}`;
  }
}
