import { Comparator } from '../../java/library/util/Comparator.ts';
import { defineInterface } from '../../java/runtime/classes.ts';

/** Orders keys in their serialised form, which spares the shuffle from rebuilding them. */
export abstract class RawComparator<Key = unknown> extends Comparator<Key> {
  static {
    defineInterface(this, 'org.apache.hadoop.io.RawComparator', { recognisedBy: ['compare'] });
  }

  /** Takes two keys, or the array, start and length of each key's bytes. */
  abstract override compare(
    left: unknown,
    rightOrStart: unknown,
    length?: number,
    right?: Uint8Array,
    rightStart?: number,
    rightLength?: number,
  ): number;
}
