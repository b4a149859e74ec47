import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Pattern } from './Pattern.ts';
import { PatternSyntaxException } from './PatternSyntaxException.ts';

const PIECES =
  String.raw`a b 1 . * + ? | ( ) [ ] ^ $ - { } {2} && \ \d \b \1 \Q \E \G \p{L} \x41 (?: (?= (?<= (?> (?i) (?x) (?<n> \k<n> # < 🐘`.split(
    ' ',
  );
const patterns = fc.array(fc.constantFrom(...PIECES), { maxLength: 7 }).map((pieces) => pieces.join(''));
const runs = { seed: 1, numRuns: 3000 };

test('any pattern either works or is refused with a PatternSyntaxException', () => {
  fc.assert(
    fc.property(patterns, (source) => {
      let pattern;
      try {
        pattern = Pattern.compile(source);
      } catch (error) {
        return error instanceof PatternSyntaxException;
      }
      return pattern.split('ab1 b-a', -1).join('') === pattern.matcher('ab1 b-a').replaceAll('');
    }),
    runs,
  );
});

test('a quoted text matches itself', () => {
  fc.assert(
    fc.property(patterns, (text) => Pattern.matches(Pattern.quote(text), text)),
    runs,
  );
});

test('groups keep their numbers around an atomic group', () => {
  const matcher = Pattern.compile(String.raw`(a)(?>(b+))(c)\3`).matcher('abbcc');
  expect([matcher.matches(), matcher.groupCount(), matcher.group(2), matcher.start(3)]).toEqual([true, 3, 'bb', 3]);
});
