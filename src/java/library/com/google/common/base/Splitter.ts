import { defineClass } from '../../../../../runtime/classes.ts';
import { type Chars, textOf } from '../../../../lang/CharSequence.ts';
import { ImmutableCollections } from '../../../../util/ImmutableCollections.ts';
import type { List } from '../../../../util/List.ts';
import { Pattern } from '../../../../util/regex/Pattern.ts';

interface Rules {
  readonly separator: Pattern;
  readonly trims?: boolean;
  readonly omitsEmpty?: boolean;
  readonly limit?: number;
}

/** Unlike `String.split`, it takes its separator literally and keeps empty pieces at the end. */
export class Splitter {
  static {
    defineClass(this, 'com.google.common.base.Splitter');
  }

  constructor(private readonly rules: Rules) {}

  static on(separator: string | number | Pattern): Splitter {
    if (separator instanceof Pattern) return new Splitter({ separator });
    return Splitter.onPattern(
      Pattern.quote(typeof separator === 'number' ? String.fromCharCode(separator) : separator),
    );
  }

  static onPattern(pattern: string): Splitter {
    return new Splitter({ separator: Pattern.compile(pattern) });
  }

  trimResults(): Splitter {
    return new Splitter({ ...this.rules, trims: true });
  }

  omitEmptyStrings(): Splitter {
    return new Splitter({ ...this.rules, omitsEmpty: true });
  }

  limit(limit: number): Splitter {
    return new Splitter({ ...this.rules, limit });
  }

  split(chars: Chars): List<string> {
    const { separator, trims, omitsEmpty, limit } = this.rules;
    const text = textOf(chars);
    const matcher = separator.matcher(text);
    const slice = (start: number, end?: number): string =>
      trims ? text.slice(start, end).trim() : text.slice(start, end);
    const pieces: string[] = [];
    for (let start = 0, hasMore = true; hasMore;) {
      hasMore = matcher.find();
      const piece = slice(start, hasMore ? matcher.start() : undefined);
      if (piece !== '' || !omitsEmpty) {
        const isLast = pieces.length + 1 === limit;
        pieces.push(isLast ? slice(start) : piece);
        if (isLast) break;
      }
      if (hasMore) start = matcher.end();
    }
    return ImmutableCollections.listOf(pieces);
  }

  splitToList(chars: Chars): List<string> {
    return this.split(chars);
  }
}
