import { type JavaArray, newArray, type ObjectArray, primitives } from '../../../../../runtime/arrays.ts';
import type { Class } from '../../../../../runtime/classes.ts';
import { areEqual } from '../../../../../runtime/objects.ts';
import { unbox } from '../../../../lang/reflect/boxing.ts';

type MaybeArray = JavaArray | null;

const unboxingTo =
  (component: Class) =>
  (boxes: ObjectArray | null): MaybeArray =>
    boxes && Object.assign(newArray(component, boxes.length), boxes.map(unbox));

/** What versions 2 and 3 of `ArrayUtils` have in common. Null counts as an empty array. */
export class SharedArrayUtils {
  static readonly toPrimitive$IntegerArray = unboxingTo(primitives.int);
  static readonly toPrimitive$LongArray = unboxingTo(primitives.long);
  static readonly toPrimitive$FloatArray = unboxingTo(primitives.float);
  static readonly toPrimitive$DoubleArray = unboxingTo(primitives.double);

  static getLength(array: MaybeArray): number {
    return array?.length ?? 0;
  }

  static isEmpty(array: MaybeArray): boolean {
    return SharedArrayUtils.getLength(array) === 0;
  }

  static isNotEmpty(array: MaybeArray): boolean {
    return !SharedArrayUtils.isEmpty(array);
  }

  static indexOf(array: MaybeArray, wanted: unknown, start = 0): number {
    // A byte array holds its elements without their sign.
    const stored = array instanceof Uint8Array ? (wanted as number) & 0xff : wanted;
    return array?.findIndex((element: unknown, index: number) => index >= start && areEqual(stored, element)) ?? -1;
  }

  static contains(array: MaybeArray, wanted: unknown): boolean {
    return SharedArrayUtils.indexOf(array, wanted) >= 0;
  }

  static reverse(array: MaybeArray, start = 0, end = Infinity): void {
    if (!array) return;
    for (let left = Math.max(start, 0), right = Math.min(end, array.length) - 1; left < right; left++, right--) {
      [array[left], array[right]] = [array[right], array[left]];
    }
  }
}
