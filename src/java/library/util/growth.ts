// JavaScript cannot say how much memory is alive, and a worker that takes too much ends the whole tab. So a collection
// weighs itself now and then as it grows, which is where a runaway program keeps its memory.
import { HEAP_BYTES } from '../../runtime/heap.ts';
import { OutOfMemoryError } from '../lang/errors.ts';

/** The size at which a collection is first weighed. */
export const FIRST_WEIGHING = 64;
const LONGEST_STRETCH = 1 << 21;
const MOST_SAMPLES = 1 << 18;
const MOST_OBJECTS_AN_ELEMENT = 32;
const REFERENCE_BYTES = 8;
const OBJECT_BYTES = 40;

/** At each doubling, and then at even intervals. */
export const nextWeighing = (size: number): number => size + Math.min(size, LONGEST_STRETCH);

/** Throws `OutOfMemoryError` if the elements fill the heap. What several of them share counts once. */
export function weigh(elements: readonly unknown[], newest: unknown): void {
  if (weightOf(newest, new Set()) * elements.length < HEAP_BYTES) return;
  const stride = Math.ceil(elements.length / MOST_SAMPLES);
  const seen = new Set<object>();
  let bytes = 0;
  for (let index = 0; index < elements.length; index += stride) bytes += weightOf(elements[index], seen) * stride;
  if (bytes >= HEAP_BYTES) throw new OutOfMemoryError('Java heap space');
}

/** Errs on the light side: it follows only the first few references, and cannot see private fields. */
function weightOf(element: unknown, seen: Set<object>): number {
  const reached = [element];
  let bytes = 0;
  for (const value of reached) {
    bytes += typeof value === 'string' ? OBJECT_BYTES : REFERENCE_BYTES;
    if (typeof value !== 'object' || value === null || seen.has(value)) continue;
    seen.add(value);
    bytes += OBJECT_BYTES;
    if (ArrayBuffer.isView(value)) bytes += value.byteLength;
    else if (Array.isArray(value)) bytes += value.length * REFERENCE_BYTES;
    else reached.push(...Object.values(value).slice(0, MOST_OBJECTS_AN_ELEMENT - reached.length));
  }
  return bytes;
}
