/** The index at which `orderAt` is zero, or else `-(insertion point) - 1`. */
export function binarySearch(start: number, end: number, orderAt: (index: number) => number): number {
  let low = start;
  let high = end - 1;
  while (low <= high) {
    const middle = (low + high) >>> 1;
    const order = orderAt(middle);
    if (order === 0) return middle;
    if (order < 0) low = middle + 1;
    else high = middle - 1;
  }
  return -low - 1;
}
