import { defineClass, defineInterface } from '../../java/runtime/classes.ts';
import { quickSort } from '../execution/shuffle/quickSort.ts';

/** A collection that can compare and swap its items by position. */
export abstract class IndexedSortable {
  static {
    defineInterface(this, 'org.apache.hadoop.util.IndexedSortable');
  }

  abstract compare(left: number, right: number): number;
  abstract swap(left: number, right: number): void;
}

export abstract class IndexedSorter {
  static {
    defineInterface(this, 'org.apache.hadoop.util.IndexedSorter');
  }

  abstract sort(items: IndexedSortable, from: number, to: number): void;
}

export class QuickSort extends IndexedSorter {
  static {
    defineClass(this, 'org.apache.hadoop.util.QuickSort');
  }

  /** Sorts the positions first, and then moves the items along each cycle of that permutation. */
  sort(items: IndexedSortable, from: number, to: number): void {
    const sources = Int32Array.from({ length: to - from }, (_, index) => index);
    quickSort(sources, (left, right) => items.compare(from + left, from + right));
    for (let start = 0; start < sources.length; start++) {
      let place = start;
      for (let source; (source = sources[place]) !== start; place = source) {
        items.swap(from + place, from + source);
        sources[place] = place;
      }
      sources[place] = place;
    }
  }
}
