import { IndexOutOfBoundsException } from './exceptions.ts';

export function checkIndex(index: number, length: number): number {
  if (index >= 0 && index < length) return index;
  throw new IndexOutOfBoundsException(`Index ${index} out of bounds for length ${length}`);
}

export const isRange = (start: number, end: number, length: number): boolean =>
  start >= 0 && start <= end && end <= length;
