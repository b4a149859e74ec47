import { type Class, defineInterface } from '../../../runtime/classes.ts';
import type { Accepts } from '../function/shapes.ts';

export interface Builder<Element, Result> extends Accepts<[Element]> {
  add(element: Element): this;
  build(): Result;
}

/** Makes the `Builder` of one kind of stream. */
export function builderClass<Element, Result>(
  name: string,
  consumer: Class,
  open: (elements: Element[]) => Result,
): new () => Builder<Element, Result> {
  return class {
    static {
      defineInterface(this, `java.util.stream.${name}$Builder`, { interfaces: [consumer] });
    }

    readonly #elements: Element[] = [];

    accept(element: Element): void {
      this.#elements.push(element);
    }

    add(element: Element): this {
      this.accept(element);
      return this;
    }

    build(): Result {
      return open(this.#elements);
    }
  };
}
