import { defineClass } from '../../runtime/classes.ts';
import { Serializable } from '../io/interfaces.ts';
import { Cloneable } from '../lang/interfaces.ts';
import type { Compares } from './function/shapes.ts';
import { addKey } from './mapViews.ts';
import { NavigableSet } from './sortedInterfaces.ts';
import { TreeMap } from './TreeMap.ts';
import { RangeMap, RangeSet, VIEW_OF } from './trees/views.ts';

/** A set that keeps its elements sorted. Elements that compare as equal are one element. */
export class TreeSet<Element> extends RangeSet<Element> {
  static {
    defineClass(this, 'java.util.TreeSet', [NavigableSet, Cloneable, Serializable]);
  }

  constructor(source: Compares<Element> | Iterable<Element> | RangeMap<Element, unknown> | null = null) {
    const hasElements = source !== null && Symbol.iterator in source;
    super(source instanceof RangeMap ? source : new TreeMap(hasElements ? null : source));
    if (hasElements) this.addAll(source);
  }

  /** Only a set that is declared as sorted passes its order on. */
  static new$SortedSet<Element>(source: RangeSet<Element>): TreeSet<Element> {
    const copy = new TreeSet(source.comparator());
    copy.addAll(source);
    return copy;
  }

  [VIEW_OF](map: RangeMap<Element, unknown>): RangeSet<Element> {
    return new TreeSet(map);
  }

  override add(element: Element): boolean {
    return addKey(this, element);
  }

  clone(): TreeSet<Element> {
    return TreeSet.new$SortedSet(this);
  }
}
