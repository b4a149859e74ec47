import { defineInterface } from '../../runtime/classes.ts';
import { JavaMap } from './JavaMap.ts';
import { JavaSet } from './JavaSet.ts';

export abstract class SortedMap<Key, Value> extends JavaMap<Key, Value> {
  static {
    defineInterface(this, 'java.util.SortedMap');
  }
}

export abstract class NavigableMap<Key, Value> extends SortedMap<Key, Value> {
  static {
    defineInterface(this, 'java.util.NavigableMap');
  }
}

export abstract class SortedSet<Element> extends JavaSet<Element> {
  static {
    defineInterface(this, 'java.util.SortedSet');
  }
}

export abstract class NavigableSet<Element> extends SortedSet<Element> {
  static {
    defineInterface(this, 'java.util.NavigableSet');
  }
}
