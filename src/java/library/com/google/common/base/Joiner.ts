import { defineClass } from '../../../../../runtime/classes.ts';
import { isInstance, stringOf } from '../../../../../runtime/objects.ts';
import { NullPointerException } from '../../../../lang/exceptions.ts';
import { JavaIterator, remainingOf } from '../../../../util/JavaIterator.ts';

/** What stands for a null part: nothing, or one text. */
type ForNull = () => string[];

const refuseNull: ForNull = () => {
  throw new NullPointerException();
};

export class Joiner {
  static {
    defineClass(this, 'com.google.common.base.Joiner');
  }

  constructor(
    private readonly separator: string,
    private readonly forNull: ForNull,
  ) {}

  static on(separator: string | number): Joiner {
    return new Joiner(typeof separator === 'number' ? String.fromCharCode(separator) : separator, refuseNull);
  }

  skipNulls(): Joiner {
    return new Joiner(this.separator, () => []);
  }

  useForNull(text: string): Joiner {
    return new Joiner(this.separator, () => [text]);
  }

  /** Takes an array, an iterable, an iterator, or two or more parts. */
  join(first: unknown, ...others: unknown[]): string {
    const all = isInstance(first, JavaIterator) ? remainingOf(first) : (first as Iterable<unknown>);
    const texts: string[] = [];
    // One part at a time, since a reducer's values are one reused object.
    for (const part of others.length > 0 ? [first, ...others] : all) {
      texts.push(...(part === null ? this.forNull() : [stringOf(part)]));
    }
    return texts.join(this.separator);
  }
}
