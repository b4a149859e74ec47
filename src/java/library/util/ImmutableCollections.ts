import { defineClass } from '../../runtime/classes.ts';
import { stringOf } from '../../runtime/objects.ts';
import { IllegalArgumentException } from '../lang/exceptions.ts';
import { nonNull } from '../lang/nonNull.ts';
import { ArrayList } from './ArrayList.ts';
import type { Entry, JavaMap } from './JavaMap.ts';
import type { JavaSet } from './JavaSet.ts';
import { LinkedHashMap } from './LinkedHashMap.ts';
import { LinkedHashSet } from './LinkedHashSet.ts';
import type { List } from './List.ts';
import { UnmodifiableList, UnmodifiableMap, UnmodifiableSet } from './unmodifiable.ts';

class ImmutableList<Element> extends UnmodifiableList<Element> {
  static {
    defineClass(this, 'java.util.ImmutableCollections$ListN');
  }

  override indexOf(element: unknown): number {
    return super.indexOf(nonNull(element));
  }
}

/** Behind `List.of`, `Set.of` and `Map.of`. The JDK shuffles such sets and maps on each run; these keep their order. */
export class ImmutableCollections {
  static {
    defineClass(this, 'java.util.ImmutableCollections');
  }

  static listOf<Element>(elements: Element[]): List<Element> {
    return new ImmutableList(new ArrayList(elements.map((element) => nonNull(element))));
  }

  static setOf<Element>(elements: Element[]): JavaSet<Element> {
    const set = new LinkedHashSet<Element>();
    for (const element of elements) {
      if (!set.add(nonNull(element))) throw new IllegalArgumentException(`duplicate element: ${stringOf(element)}`);
    }
    return new UnmodifiableSet(set);
  }

  static distinctSetOf<Element>(elements: Iterable<Element>): JavaSet<Element> {
    return ImmutableCollections.setOf([...new LinkedHashSet(elements)]);
  }

  static mapOf<Key, Value>(entries: Iterable<Entry<Key, Value>>): JavaMap<Key, Value> {
    const map = new LinkedHashMap<Key, Value>();
    for (const entry of entries) {
      if (map.put(nonNull(entry.getKey()), nonNull(entry.getValue())) === null) continue;
      throw new IllegalArgumentException(`duplicate key: ${stringOf(entry.getKey())}`);
    }
    return new UnmodifiableMap(map);
  }
}
