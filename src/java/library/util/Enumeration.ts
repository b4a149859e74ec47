import { defineInterface } from '../../runtime/classes.ts';
import { iteratorOver, type JavaIterator } from './JavaIterator.ts';

export abstract class Enumeration<Element> {
  static {
    defineInterface(this, 'java.util.Enumeration');
  }

  abstract hasMoreElements(): boolean;
  abstract nextElement(): Element;

  asIterator(): JavaIterator<Element> {
    return iteratorOver(remainingElements(this));
  }
}

export function* remainingElements<Element>(enumeration: Enumeration<Element>): Generator<Element> {
  while (enumeration.hasMoreElements()) yield enumeration.nextElement();
}

export class IteratorEnumeration<Element> extends Enumeration<Element> {
  constructor(private readonly source: JavaIterator<Element>) {
    super();
  }

  hasMoreElements(): boolean {
    return this.source.hasNext();
  }

  nextElement(): Element {
    return this.source.next();
  }
}
