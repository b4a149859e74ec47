// Hadoop's sort is not stable, and students compare their output with a handout's. This quicksort makes the same moves
// (median of three, three-way partition, insertion sort below 13 items), so it leaves equal keys in the same order.

const FEW = 13;

/** Sorts in place. */
export function quickSort(items: Int32Array, compareItems: (left: number, right: number) => number): void {
  const compare = (left: number, right: number): number => compareItems(items[left], items[right]);

  function swap(left: number, right: number): void {
    const item = items[left];
    items[left] = items[right];
    items[right] = item;
  }

  function putInOrder(left: number, right: number): boolean {
    if (compare(left, right) <= 0) return false;
    swap(left, right);
    return true;
  }

  /** Gathers the pivot's equals at both ends, then moves them to the middle. Returns where they begin and end. */
  function partition(from: number, to: number): [number, number] {
    const middle = (from + to) >>> 1;
    putInOrder(middle, from);
    putInOrder(middle, to - 1);
    putInOrder(from, to - 1);
    let low = from;
    let high = to;
    let lastEqual = from;
    let firstEqual = to;
    for (;;) {
      for (let order; ++low < high && (order = compare(low, from)) <= 0;) if (order === 0) swap(++lastEqual, low);
      for (let order; --high > low && (order = compare(from, high)) <= 0;) if (order === 0) swap(--firstEqual, high);
      if (low >= high) break;
      swap(low, high);
    }
    high = low;
    while (lastEqual >= from) swap(lastEqual--, --low);
    while (firstEqual < to) swap(firstEqual++, high++);
    return [low, high];
  }

  function sort(from: number, to: number, depthLeft: number): void {
    if (to - from < FEW) {
      for (let next = from; next < to; next++) for (let at = next; at > from && putInOrder(at - 1, at);) at--;
    } else if (depthLeft === 0) {
      // Only input made to defeat the median of three gets this deep.
      items.subarray(from, to).sort(compareItems);
    } else {
      const [low, high] = partition(from, to);
      sort(from, low, depthLeft - 1);
      sort(high, to, depthLeft - 1);
    }
  }

  sort(0, items.length, 4 * (32 - Math.clz32(items.length - 1)));
}
