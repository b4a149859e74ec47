import { defineClass } from '../../runtime/classes.ts';
import { Serializable } from '../io/interfaces.ts';
import { Cloneable } from '../lang/interfaces.ts';
import { HashMap } from './HashMap.ts';
import { MapSet } from './mapViews.ts';

export const CREATE_MAP = Symbol('createMap');

/** A set that finds elements by their `hashCode` and `equals`. Its order looks arbitrary. */
export class HashSet<Element> extends MapSet<Element> {
  static {
    defineClass(this, 'java.util.HashSet', [Cloneable, Serializable]);
  }

  static [CREATE_MAP]<Key>(capacity: number, loadFactor?: number): HashMap<Key, unknown> {
    return new HashMap(capacity, loadFactor);
  }

  constructor(capacityOrElements: number | Iterable<Element> = 16, loadFactor?: number) {
    const isSized = typeof capacityOrElements === 'number';
    const elements = isSized ? [] : [...capacityOrElements];
    const capacity = isSized ? capacityOrElements : Math.max(Math.trunc(elements.length / 0.75) + 1, 16);
    super(new.target[CREATE_MAP](capacity, loadFactor));
    for (const element of elements) this.add(element);
  }

  clone(): HashSet<Element> {
    return new HashSet(this);
  }
}
