import { defineInterface } from '../../runtime/classes.ts';
import { UnsupportedOperationException } from '../lang/exceptions.ts';
import { NoSuchElementException } from './exceptions.ts';
import type { Accepts } from './function/shapes.ts';

/** Hands out elements one at a time. */
export abstract class JavaIterator<Element> {
  static {
    defineInterface(this, 'java.util.Iterator');
  }

  abstract hasNext(): boolean;
  abstract next(): Element;

  remove(): void {
    throw new UnsupportedOperationException('remove');
  }

  forEachRemaining(action: Accepts<[Element]>): void {
    while (this.hasNext()) action.accept(this.next());
  }
}

export abstract class ListIterator<Element> extends JavaIterator<Element> {
  static {
    defineInterface(this, 'java.util.ListIterator');
  }

  abstract hasPrevious(): boolean;
  abstract previous(): Element;
  abstract nextIndex(): number;
  abstract previousIndex(): number;
  abstract set(element: Element): void;
  abstract add(element: Element): void;
}

/** Shows each element of another iterator through a function. */
export class MappedIterator<Source, Element> extends JavaIterator<Element> {
  constructor(
    private readonly source: JavaIterator<Source>,
    private readonly convert: (source: Source) => Element,
  ) {
    super();
  }

  hasNext(): boolean {
    return this.source.hasNext();
  }

  next(): Element {
    return this.convert(this.source.next());
  }

  override remove(): void {
    this.source.remove();
  }
}

class NativeIterator<Element> extends JavaIterator<Element> {
  #ahead: IteratorResult<Element> | undefined;

  constructor(private readonly source: Iterator<Element>) {
    super();
  }

  hasNext(): boolean {
    this.#ahead ??= this.source.next();
    return !this.#ahead.done;
  }

  next(): Element {
    if (!this.hasNext()) throw new NoSuchElementException();
    const element = this.#ahead!.value as Element;
    this.#ahead = undefined;
    return element;
  }
}

/** A Java iterator over an array, a generator or any other JavaScript iterable. */
export function iteratorOver<Element>(elements: Iterable<Element>): JavaIterator<Element> {
  return new NativeIterator(elements[Symbol.iterator]());
}

export function* remainingOf<Element>(iterator: JavaIterator<Element>): Generator<Element> {
  while (iterator.hasNext()) yield iterator.next();
}
