// The factories and counts that programs use in place of `new` and a loop.
import { defineClass } from '../../../../../runtime/classes.ts';
import type { JavaIterable } from '../../../../lang/JavaIterable.ts';
import { ArrayList } from '../../../../util/ArrayList.ts';
import { HashMap } from '../../../../util/HashMap.ts';
import { type JavaIterator, remainingOf } from '../../../../util/JavaIterator.ts';
import type { JavaMap } from '../../../../util/JavaMap.ts';

export class Lists {
  static {
    defineClass(this, 'com.google.common.collect.Lists');
  }

  static newArrayList<Element>(...elements: Element[]): ArrayList<Element> {
    return new ArrayList(elements);
  }

  static newArrayList$Iterable<Element>(elements: Iterable<Element>): ArrayList<Element> {
    return new ArrayList([...elements]);
  }

  static newArrayList$Iterator<Element>(elements: JavaIterator<Element>): ArrayList<Element> {
    return new ArrayList([...remainingOf(elements)]);
  }
}

export class Maps {
  static {
    defineClass(this, 'com.google.common.collect.Maps');
  }

  static newHashMap<Key, Value>(source?: JavaMap<Key, Value>): HashMap<Key, Value> {
    return new HashMap(source);
  }
}

export class Iterators {
  static {
    defineClass(this, 'com.google.common.collect.Iterators');
  }

  static size(elements: JavaIterator<unknown>): number {
    let count = 0;
    for (; elements.hasNext(); count++) elements.next();
    return count;
  }
}

export class Iterables {
  static {
    defineClass(this, 'com.google.common.collect.Iterables');
  }

  static size(elements: JavaIterable<unknown>): number {
    return Iterators.size(elements.iterator());
  }
}
