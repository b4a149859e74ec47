import type { Class } from '../../java/runtime/classes.ts';
import { failedCast } from '../../java/runtime/objects.ts';

/** Java's cast to a class, for the places where Hadoop's own code makes one. */
export function cast<Wanted>(value: unknown, type: Class<Wanted>): Wanted {
  if (value instanceof type) return value;
  throw failedCast(value, type);
}
