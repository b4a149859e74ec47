import { defineClass, defineInterface } from '../../runtime/classes.ts';
import { MAX_LONG } from '../lang/narrowing.ts';
import type { Accepts } from './function/shapes.ts';
import { iteratorOver, type JavaIterator, remainingOf } from './JavaIterator.ts';

/** The source of a stream. With one thread there is never a reason to split it. */
export class Spliterator<Element> {
  static {
    defineInterface(this, 'java.util.Spliterator');
  }

  readonly #iterator: JavaIterator<Element>;

  constructor(elements: Iterable<Element>) {
    this.#iterator = iteratorOver(elements);
  }

  tryAdvance(action: Accepts<[Element]>): boolean {
    if (!this.#iterator.hasNext()) return false;
    action.accept(this.#iterator.next());
    return true;
  }

  forEachRemaining(action: Accepts<[Element]>): void {
    this.#iterator.forEachRemaining(action);
  }

  trySplit(): null {
    return null;
  }

  estimateSize(): bigint {
    return MAX_LONG;
  }

  [Symbol.iterator](): Iterator<Element> {
    return remainingOf(this.#iterator);
  }
}

export class Spliterators {
  static {
    defineClass(this, 'java.util.Spliterators');
  }

  static spliteratorUnknownSize<Element>(iterator: JavaIterator<Element>): Spliterator<Element> {
    return new Spliterator(remainingOf(iterator));
  }
}
