import { IllegalStateException } from '../lang/exceptions.ts';
import { ConcurrentModificationException, NoSuchElementException } from './exceptions.ts';
import { ListIterator } from './JavaIterator.ts';

export interface Indexed<Element> {
  readonly modCount: number;
  size(): number;
  get(index: number): Element;
  set(index: number, element: Element): unknown;
  add(index: number, element: Element): unknown;
  remove(index: number): unknown;
}

/** Walks a list by index, and fails when the list changes behind its back. */
export class ListCursor<Element> extends ListIterator<Element> {
  #lastReturned = -1;
  #expectedModCount: number;

  constructor(
    private readonly list: Indexed<Element>,
    private position: number,
  ) {
    super();
    this.#expectedModCount = list.modCount;
  }

  hasNext(): boolean {
    return this.position !== this.list.size();
  }

  next(): Element {
    this.#checkUnchanged();
    if (this.position >= this.list.size()) throw new NoSuchElementException();
    this.#lastReturned = this.position++;
    return this.list.get(this.#lastReturned);
  }

  hasPrevious(): boolean {
    return this.position > 0;
  }

  previous(): Element {
    this.#checkUnchanged();
    if (this.position === 0) throw new NoSuchElementException();
    this.#lastReturned = --this.position;
    return this.list.get(this.#lastReturned);
  }

  nextIndex(): number {
    return this.position;
  }

  previousIndex(): number {
    return this.position - 1;
  }

  set(element: Element): void {
    this.list.set(this.#current(), element);
  }

  add(element: Element): void {
    this.#checkUnchanged();
    this.list.add(this.position, element);
    this.#resumeAt(this.position + 1);
  }

  override remove(): void {
    this.list.remove(this.#current());
    this.#resumeAt(this.#lastReturned);
  }

  #current(): number {
    if (this.#lastReturned < 0) throw new IllegalStateException();
    this.#checkUnchanged();
    return this.#lastReturned;
  }

  #resumeAt(position: number): void {
    this.position = position;
    this.#lastReturned = -1;
    this.#expectedModCount = this.list.modCount;
  }

  #checkUnchanged(): void {
    if (this.list.modCount !== this.#expectedModCount) throw new ConcurrentModificationException();
  }
}
