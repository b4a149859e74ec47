import { defineClass, defineInterface } from '../../../runtime/classes.ts';
import { Enum } from '../../lang/Enum.ts';
import type { Accepts, Applies, Supplies } from '../function/shapes.ts';

/** A collector as plain functions. */
export interface Fold<Element, Result, State = unknown> {
  start(this: void): State;
  step(this: void, state: State, element: Element): State;
  finish(this: void, state: State): Result;
}

class Characteristics extends Enum {
  static {
    defineClass(this, 'java.util.stream.Collector$Characteristics');
  }

  static readonly CONCURRENT = new Characteristics('CONCURRENT');
  static readonly UNORDERED = new Characteristics('UNORDERED');
  static readonly IDENTITY_FINISH = new Characteristics('IDENTITY_FINISH');
}

/** The parts of a collector that a program wrote itself. Streams are never split, so its combiner is never called. */
interface CollectorParts<Element, Result> {
  supplier(): Supplies<unknown>;
  accumulator(): Accepts<[unknown, Element]>;
  finisher(): Applies<[unknown], Result> | undefined;
}

/** A recipe for gathering the elements of a stream into one result. */
export class Collector<Element, Result> {
  static {
    defineInterface(this, 'java.util.stream.Collector');
  }

  static readonly Characteristics = Characteristics;

  constructor(readonly fold: Fold<Element, Result>) {}

  static of<Element, Result>(
    supplier: Supplies<unknown>,
    accumulator: Accepts<[unknown, Element]>,
    _combiner: unknown,
    last?: Applies<[unknown], Result> | Characteristics,
  ): Collector<Element, Result> {
    const finisher = last instanceof Characteristics ? undefined : last;
    return new Collector(
      foldOf({ supplier: () => supplier, accumulator: () => accumulator, finisher: () => finisher }),
    );
  }
}

export function foldOf<Element, Result>(
  collector: Collector<Element, Result> | CollectorParts<Element, Result>,
): Fold<Element, Result> {
  if (!('supplier' in collector)) return collector.fold;
  const [supplier, accumulator, finisher] = [collector.supplier(), collector.accumulator(), collector.finisher()];
  return filling<Element, unknown, Result>(
    () => supplier.get(),
    (container, element) => accumulator.accept(container, element),
    (container) => (finisher ? finisher.apply(container) : (container as Result)),
  ).fold;
}

/** A collector that changes one container in place. */
export function filling<Element, Container, Result = Container>(
  start: () => Container,
  add: (container: Container, element: Element) => unknown,
  finish = (container: Container): Result => container as unknown as Result,
): Collector<Element, Result> {
  const step = (container: Container, element: Element): Container => {
    add(container, element);
    return container;
  };
  return new Collector({ start, step, finish });
}
