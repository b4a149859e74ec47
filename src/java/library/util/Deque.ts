import { defineInterface } from '../../runtime/classes.ts';
import { removeFirstEqual } from './AbstractCollection.ts';
import { JavaIterator, type ListIterator } from './JavaIterator.ts';
import { checkNotEmpty, Queue } from './Queue.ts';
import { type Indexed, ListCursor } from './ListCursor.ts';

/** The hook through which a deque's methods reach its elements. */
export const AS_LIST = Symbol('asList');

class BackwardIterator<Element> extends JavaIterator<Element> {
  constructor(private readonly cursor: ListIterator<Element>) {
    super();
  }

  hasNext(): boolean {
    return this.cursor.hasPrevious();
  }

  next(): Element {
    return this.cursor.previous();
  }

  override remove(): void {
    this.cursor.remove();
  }
}

/** A queue with two ends, which also serves as a stack. */
export abstract class Deque<Element> extends Queue<Element> {
  static {
    defineInterface(this, 'java.util.Deque');
  }

  abstract [AS_LIST](): Indexed<Element>;

  addFirst(element: Element): void {
    this[AS_LIST]().add(0, element);
  }

  addLast(element: Element): void {
    this[AS_LIST]().add(this.size(), element);
  }

  offerFirst(element: Element): boolean {
    this.addFirst(element);
    return true;
  }

  offerLast(element: Element): boolean {
    this.addLast(element);
    return true;
  }

  getFirst(): Element {
    checkNotEmpty(this);
    return this[AS_LIST]().get(0);
  }

  getLast(): Element {
    checkNotEmpty(this);
    return this[AS_LIST]().get(this.size() - 1);
  }

  removeFirst(): Element {
    checkNotEmpty(this);
    return this[AS_LIST]().remove(0) as Element;
  }

  removeLast(): Element {
    checkNotEmpty(this);
    return this[AS_LIST]().remove(this.size() - 1) as Element;
  }

  peekFirst(): Element | null {
    return this.isEmpty() ? null : this.getFirst();
  }

  peekLast(): Element | null {
    return this.isEmpty() ? null : this.getLast();
  }

  pollFirst(): Element | null {
    return this.isEmpty() ? null : this.removeFirst();
  }

  pollLast(): Element | null {
    return this.isEmpty() ? null : this.removeLast();
  }

  offer(element: Element): boolean {
    return this.offerLast(element);
  }

  poll(): Element | null {
    return this.pollFirst();
  }

  peek(): Element | null {
    return this.peekFirst();
  }

  element(): Element {
    return this.getFirst();
  }

  push(element: Element): void {
    this.addFirst(element);
  }

  pop(): Element {
    return this.removeFirst();
  }

  descendingIterator(): JavaIterator<Element> {
    return new BackwardIterator(new ListCursor(this[AS_LIST](), this.size()));
  }

  removeFirstOccurrence(element: unknown): boolean {
    return removeFirstEqual(this.iterator(), element);
  }

  removeLastOccurrence(element: unknown): boolean {
    return removeFirstEqual(this.descendingIterator(), element);
  }
}
