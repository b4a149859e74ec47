import { defineClass } from '../../../runtime/classes.ts';
import { GrowingList } from '../ArrayList.ts';
import { iteratorOver, type JavaIterator } from '../JavaIterator.ts';
import { RandomAccess } from '../List.ts';
import { ReadOnlyIterator } from '../unmodifiable.ts';

/** A list that may change while a loop goes over it; the loop sees it as it was. */
export class CopyOnWriteArrayList<Element> extends GrowingList<Element> {
  static {
    defineClass(this, 'java.util.concurrent.CopyOnWriteArrayList', [RandomAccess]);
  }

  override iterator(): JavaIterator<Element> {
    return new ReadOnlyIterator(iteratorOver(this.toArray()));
  }

  addIfAbsent(element: Element): boolean {
    return !this.contains(element) && this.add(element);
  }
}
