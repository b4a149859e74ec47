import { defineInterface } from '../../runtime/classes.ts';
import { Collection } from './Collection.ts';
import { immutables } from './onDemand.ts';

/** A collection that holds each element at most once. */
export abstract class JavaSet<Element> extends Collection<Element> {
  static {
    defineInterface(this, 'java.util.Set');
  }

  static of<Element>(...elements: Element[]): JavaSet<Element> {
    return immutables().setOf(elements);
  }

  static copyOf<Element>(elements: Iterable<Element>): JavaSet<Element> {
    return immutables().distinctSetOf(elements);
  }
}
