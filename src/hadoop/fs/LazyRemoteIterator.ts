import { NoSuchElementException } from '../../java/library/util/exceptions.ts';
import { RemoteIterator } from './interfaces.ts';

/** Takes each item only when it is asked for. */
export class LazyRemoteIterator<Item> extends RemoteIterator<Item> {
  readonly #items: Iterator<Item>;
  #ahead: IteratorResult<Item> | undefined;

  constructor(items: Iterable<Item>) {
    super();
    this.#items = items[Symbol.iterator]();
  }

  hasNext(): boolean {
    this.#ahead ??= this.#items.next();
    return !this.#ahead.done;
  }

  next(): Item {
    if (!this.hasNext()) throw new NoSuchElementException('No more entries');
    const item = this.#ahead!.value as Item;
    this.#ahead = undefined;
    return item;
  }
}
