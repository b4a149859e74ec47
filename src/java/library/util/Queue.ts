import { defineClass, defineInterface } from '../../runtime/classes.ts';
import { IllegalStateException } from '../lang/exceptions.ts';
import { AbstractCollection } from './AbstractCollection.ts';
import { Collection } from './Collection.ts';
import { NoSuchElementException } from './exceptions.ts';

export function checkNotEmpty(collection: { isEmpty(): boolean }): void {
  if (collection.isEmpty()) throw new NoSuchElementException();
}

/** Elements that wait for their turn. `poll` and `peek` give null when there is none. */
export abstract class Queue<Element> extends Collection<Element> {
  static {
    defineInterface(this, 'java.util.Queue');
  }

  abstract offer(element: Element): boolean;
  abstract poll(): Element | null;
  abstract peek(): Element | null;
}

export abstract class AbstractQueue<Element> extends AbstractCollection<Element> {
  static {
    defineClass(this, 'java.util.AbstractQueue', [Queue]);
  }

  abstract offer(element: Element): boolean;
  abstract poll(): Element | null;
  abstract peek(): Element | null;

  override add(element: Element): boolean {
    if (this.offer(element)) return true;
    throw new IllegalStateException('Queue full');
  }

  /** Removes the given element, or else the head. */
  override remove(element?: unknown): unknown {
    if (element !== undefined) return super.remove(element);
    checkNotEmpty(this);
    return this.poll();
  }

  element(): Element {
    checkNotEmpty(this);
    return this.peek()!;
  }

  override clear(): void {
    while (!this.isEmpty()) this.poll();
  }
}
