import { defineInterface } from '../../runtime/classes.ts';
import { JavaIterable } from '../lang/JavaIterable.ts';
import type { Applies, Tests } from './function/shapes.ts';
import { streamOf } from './onDemand.ts';
import type { Stream } from './stream/Stream.ts';

/** A group of elements: the common face of lists, sets and queues. */
export abstract class Collection<Element> extends JavaIterable<Element> {
  static {
    defineInterface(this, 'java.util.Collection');
  }

  abstract size(): number;
  abstract isEmpty(): boolean;
  abstract contains(element: unknown): boolean;
  abstract containsAll(elements: Collection<unknown>): boolean;
  abstract toArray(target?: Element[] | Applies<[number], Element[]>): Element[];
  abstract add(element: Element): boolean;
  abstract addAll(elements: Iterable<Element>): boolean;
  abstract remove(element: unknown): unknown;
  abstract removeAll(elements: Collection<unknown>): boolean;
  abstract retainAll(elements: Collection<unknown>): boolean;
  abstract clear(): void;

  removeIf(filter: Tests<[Element]>): boolean {
    let changed = false;
    for (const iterator = this.iterator(); iterator.hasNext();) {
      if (!filter.test(iterator.next())) continue;
      iterator.remove();
      changed = true;
    }
    return changed;
  }

  stream(): Stream<Element> {
    return streamOf(this);
  }

  parallelStream(): Stream<Element> {
    return this.stream().parallel();
  }
}
