import { defineInterface } from '../../runtime/classes.ts';
import type { Accepts } from '../util/function/shapes.ts';
import type { JavaIterator } from '../util/JavaIterator.ts';
import { Spliterator } from '../util/Spliterator.ts';

/** Something to loop over: with `for (T x : it)` in Java, with `for (const x of it)` in TypeScript. */
export abstract class JavaIterable<Element> {
  static {
    defineInterface(this, 'java.lang.Iterable', { functional: 'iterator' });
  }

  abstract iterator(): JavaIterator<Element>;

  forEach(action: Accepts<[Element]>): void {
    for (const iterator = this.iterator(); iterator.hasNext();) action.accept(iterator.next());
  }

  spliterator(): Spliterator<Element> {
    return new Spliterator(this);
  }

  // Written out because a generator is several times slower in a reducer's loop.
  [Symbol.iterator](): Iterator<Element> {
    const iterator = this.iterator();
    return {
      next: () => (iterator.hasNext() ? { done: false, value: iterator.next() } : { done: true, value: undefined }),
    };
  }
}
