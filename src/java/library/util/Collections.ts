import { nulls } from '../../runtime/arrays.ts';
import { defineClass } from '../../runtime/classes.ts';
import { areEqual } from '../../runtime/objects.ts';
import { IllegalArgumentException, IndexOutOfBoundsException } from '../lang/exceptions.ts';
import { ArrayList } from './ArrayList.ts';
import { binarySearch } from './binarySearch.ts';
import type { Collection } from './Collection.ts';
import { Comparator, comparatorOf, orderOf } from './Comparator.ts';
import { type Enumeration, IteratorEnumeration, remainingElements } from './Enumeration.ts';
import type { Compares } from './function/shapes.ts';
import { HashMap } from './HashMap.ts';
import { HashSet } from './HashSet.ts';
import type { JavaIterator, ListIterator } from './JavaIterator.ts';
import type { JavaMap } from './JavaMap.ts';
import type { JavaSet } from './JavaSet.ts';
import type { List } from './List.ts';
import { MAP, MapSet } from './mapViews.ts';
import { checkNotEmpty } from './Queue.ts';
import { Random } from './Random.ts';
import { type RangeMap, type RangeSet, READ_ONLY } from './trees/views.ts';
import { UnmodifiableCollection, UnmodifiableList, UnmodifiableMap, UnmodifiableSet } from './unmodifiable.ts';

/** With one thread, every collection is already synchronized. */
const itself = <Target>(collection: Target): Target => collection;

function overwrite<Element>(list: List<Element>, elements: Element[]): void {
  elements.forEach((element, index) => list.set(index, element));
}

/** Every index at which `part` occurs in `list`. */
function occurrences(list: List<unknown>, part: List<unknown>): number[] {
  const wanted = part.toArray();
  const starts = Array.from({ length: list.size() - wanted.length + 1 }, (_, start) => start);
  return starts.filter((start) => wanted.every((element, offset) => areEqual(element, list.get(start + offset))));
}

/** Sorting, searching and wrapping collections. */
export class Collections {
  static {
    defineClass(this, 'java.util.Collections');
  }

  static readonly EMPTY_LIST: List<never> = new UnmodifiableList(new ArrayList<never>());
  static readonly EMPTY_SET: JavaSet<never> = new UnmodifiableSet(new HashSet<never>());
  static readonly EMPTY_MAP: JavaMap<never, never> = new UnmodifiableMap(new HashMap<never, never>());

  static readonly synchronizedCollection = itself;
  static readonly synchronizedList = itself;
  static readonly synchronizedSet = itself;
  static readonly synchronizedSortedSet = itself;
  static readonly synchronizedNavigableSet = itself;
  static readonly synchronizedMap = itself;
  static readonly synchronizedSortedMap = itself;
  static readonly synchronizedNavigableMap = itself;

  static sort<Element>(list: List<Element>, comparator: Compares<Element> | null = null): void {
    list.sort(comparator);
  }

  static binarySearch<Element>(list: List<Element>, key: Element, comparator?: Compares<Element> | null): number {
    const order = orderOf(comparator);
    return binarySearch(0, list.size(), (index) => order(list.get(index), key));
  }

  static reverseOrder<Value>(comparator?: Compares<Value> | null): Comparator<Value> {
    return comparator ? comparatorOf(orderOf(comparator)).reversed() : Comparator.reverseOrder();
  }

  static min<Element>(elements: Collection<Element>, comparator?: Compares<Element> | null): Element {
    checkNotEmpty(elements);
    const order = orderOf(comparator);
    return [...elements].reduce((least, element) => (order(element, least) < 0 ? element : least));
  }

  static max<Element>(elements: Collection<Element>, comparator?: Compares<Element> | null): Element {
    const order = orderOf(comparator);
    return Collections.min(elements, { compare: (left, right) => -order(left, right) });
  }

  static frequency(elements: Collection<unknown>, wanted: unknown): number {
    return [...elements].filter((element) => areEqual(wanted, element)).length;
  }

  static disjoint(left: Collection<unknown>, right: Collection<unknown>): boolean {
    return ![...left].some((element) => right.contains(element));
  }

  static indexOfSubList(list: List<unknown>, part: List<unknown>): number {
    return occurrences(list, part)[0] ?? -1;
  }

  static lastIndexOfSubList(list: List<unknown>, part: List<unknown>): number {
    return occurrences(list, part).at(-1) ?? -1;
  }

  static addAll<Element>(target: Collection<Element>, ...elements: Element[]): boolean {
    return elements.filter((element) => target.add(element)).length > 0;
  }

  static swap(list: List<unknown>, first: number, second: number): void {
    list.set(first, list.set(second, list.get(first)));
  }

  static reverse(list: List<unknown>): void {
    overwrite(list, list.toArray().reverse());
  }

  static shuffle(list: List<unknown>, random = new Random()): void {
    for (let count = list.size(); count > 1; count--) Collections.swap(list, count - 1, random.nextInt(count));
  }

  static rotate(list: List<unknown>, distance: number): void {
    const elements = list.toArray();
    const cut = -distance % elements.length;
    overwrite(list, [...elements.slice(cut), ...elements.slice(0, cut)]);
  }

  static fill<Element>(list: List<Element>, element: Element): void {
    list.replaceAll({ apply: () => element });
  }

  static copy<Element>(target: List<Element>, source: List<Element>): void {
    if (source.size() > target.size()) throw new IndexOutOfBoundsException('Source does not fit in dest');
    overwrite(target, source.toArray());
  }

  static replaceAll<Element>(list: List<Element>, old: Element, replacement: Element): boolean {
    const occurs = list.contains(old);
    list.replaceAll({ apply: (element) => (areEqual(old, element) ? replacement : element) });
    return occurs;
  }

  static emptyList(): List<never> {
    return Collections.EMPTY_LIST;
  }

  static emptySet(): JavaSet<never> {
    return Collections.EMPTY_SET;
  }

  static emptyMap(): JavaMap<never, never> {
    return Collections.EMPTY_MAP;
  }

  static emptyIterator(): JavaIterator<never> {
    return Collections.EMPTY_LIST.iterator();
  }

  static emptyListIterator(): ListIterator<never> {
    return Collections.EMPTY_LIST.listIterator();
  }

  static emptyEnumeration(): Enumeration<never> {
    return new IteratorEnumeration(Collections.emptyIterator());
  }

  static singleton<Element>(element: Element): JavaSet<Element> {
    return new UnmodifiableSet(new HashSet([element]));
  }

  static singletonList<Element>(element: Element): List<Element> {
    return Collections.nCopies(1, element);
  }

  static singletonMap<Key, Value>(key: Key, value: Value): JavaMap<Key, Value> {
    const map = new HashMap<Key, Value>();
    map.put(key, value);
    return new UnmodifiableMap(map);
  }

  static nCopies<Element>(count: number, element: Element): List<Element> {
    if (count < 0) throw new IllegalArgumentException(`List length = ${count}`);
    return new UnmodifiableList(new ArrayList(nulls(count).fill(element) as Element[]));
  }

  static unmodifiableCollection<Element>(source: Collection<Element>): Collection<Element> {
    return new UnmodifiableCollection(source);
  }

  static unmodifiableList<Element>(source: List<Element>): List<Element> {
    return new UnmodifiableList(source);
  }

  static unmodifiableSet<Element>(source: JavaSet<Element>): JavaSet<Element> {
    return new UnmodifiableSet(source);
  }

  static unmodifiableMap<Key, Value>(source: JavaMap<Key, Value>): JavaMap<Key, Value> {
    return new UnmodifiableMap(source);
  }

  static unmodifiableSortedMap<Key, Value>(this: void, source: RangeMap<Key, Value>): RangeMap<Key, Value> {
    return source[READ_ONLY]();
  }

  static unmodifiableSortedSet<Element>(this: void, source: RangeSet<Element>): RangeSet<Element> {
    return source[MAP][READ_ONLY]().keySet();
  }

  static readonly unmodifiableNavigableMap = Collections.unmodifiableSortedMap;
  static readonly unmodifiableNavigableSet = Collections.unmodifiableSortedSet;

  static newSetFromMap<Element>(map: JavaMap<Element, unknown>): JavaSet<Element> {
    if (!map.isEmpty()) throw new IllegalArgumentException('Map is non-empty');
    return new MapSet(map);
  }

  static enumeration<Element>(elements: Collection<Element>): Enumeration<Element> {
    return new IteratorEnumeration(elements.iterator());
  }

  static list<Element>(enumeration: Enumeration<Element>): ArrayList<Element> {
    return new ArrayList(remainingElements(enumeration));
  }
}
