import { IllegalStateException } from '../../lang/exceptions.ts';
import { iteratorOver, JavaIterator } from '../JavaIterator.ts';

/** Walks a copy of a collection's elements, so the collection may change meanwhile. */
export class SnapshotIterator<Element> extends JavaIterator<Element> {
  readonly #elements: JavaIterator<Element>;
  #lastReturned: Element | undefined;

  constructor(
    snapshot: Iterable<Element>,
    private readonly removeFromSource: (element: Element) => unknown,
  ) {
    super();
    this.#elements = iteratorOver(snapshot);
  }

  hasNext(): boolean {
    return this.#elements.hasNext();
  }

  next(): Element {
    return (this.#lastReturned = this.#elements.next());
  }

  override remove(): void {
    if (this.#lastReturned === undefined) throw new IllegalStateException();
    this.removeFromSource(this.#lastReturned);
    this.#lastReturned = undefined;
  }
}
