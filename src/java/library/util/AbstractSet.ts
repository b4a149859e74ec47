import { defineClass } from '../../runtime/classes.ts';
import { hashOf, isInstance } from '../../runtime/objects.ts';
import { AbstractCollection } from './AbstractCollection.ts';
import type { Collection } from './Collection.ts';
import { JavaSet } from './JavaSet.ts';

export abstract class AbstractSet<Element> extends AbstractCollection<Element> {
  static {
    defineClass(this, 'java.util.AbstractSet', [JavaSet]);
  }

  override removeAll(elements: Collection<unknown>): boolean {
    const size = this.size();
    if (size <= elements.size()) return super.removeAll(elements);
    for (const element of elements) this.remove(element);
    return this.size() !== size;
  }

  equals(other: unknown): boolean {
    return isInstance(other, JavaSet) && other.size() === this.size() && this.containsAll(other);
  }

  hashCode(): number {
    let hash = 0;
    for (const element of this) hash = (hash + hashOf(element)) | 0;
    return hash;
  }
}
