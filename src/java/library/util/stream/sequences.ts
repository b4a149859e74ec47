// Lazy steps over JavaScript iterables. Each pulls no more from its source than it must.

export function* mapped<Source, Result>(
  source: Iterable<Source>,
  convert: (element: Source) => Result,
): Generator<Result> {
  for (const element of source) yield convert(element);
}

export function* filtered<Element>(
  source: Iterable<Element>,
  keeps: (element: Element) => boolean,
): Generator<Element> {
  for (const element of source) if (keeps(element)) yield element;
}

export function* flattened<Element>(sources: Iterable<Iterable<Element> | null>): Generator<Element> {
  for (const source of sources) yield* source ?? [];
}

export function* takenWhile<Element>(
  source: Iterable<Element>,
  continues: (element: Element) => boolean,
): Generator<Element> {
  for (const element of source) {
    if (!continues(element)) return;
    yield element;
  }
}

export function* limited<Element>(source: Iterable<Element>, count: number): Generator<Element> {
  let remaining = count;
  if (remaining === 0) return;
  for (const element of source) {
    yield element;
    if (--remaining === 0) return;
  }
}

export function* sorted<Element>(
  source: Iterable<Element>,
  order: (left: Element, right: Element) => number,
): Generator<Element> {
  yield* [...source].sort(order);
}

export function* generated<Element>(create: () => Element): Generator<Element> {
  for (;;) yield create();
}

export function* iterated<Element>(seed: Element, advance: (element: Element) => Element): Generator<Element> {
  for (let element = seed; ; element = advance(element)) yield element;
}

/** Null when there is no element and no start. */
export function reduced<Element>(
  source: Iterable<Element>,
  combine: (left: Element, right: Element) => Element,
  start?: Element,
): Element | null {
  let result = start;
  for (const element of source) result = result === undefined ? element : combine(result, element);
  return result ?? null;
}

export function* counted<Value extends number | bigint>(start: Value, end: Value): Generator<Value> {
  for (let value = start; value < end; value++) yield value;
}
