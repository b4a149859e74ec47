import fc from 'fast-check';
import { expect, test } from 'vitest';
import { backslashEscaped, doubleQuoted, singleQuoted } from '../text/quoting.ts';
import { needsMoreInput, Parser } from './Parser.ts';
import { Scanner, ShellSyntaxError } from './Scanner.ts';

const parse = (source: string) => new Parser(new Scanner(source)).all();

const FRAGMENTS = [
  ...'if then elif else fi for in while do done case esac function time { } [[ ]] ! ( ) (( )) ;; ; & && || | |&'.split(
    ' ',
  ),
  ..."< > >> << <<- <<< 2>&1 <( $ $( $(( ${ $[ ] \" ' ` \\ $' = =( += x x= x[ :- # % / =~ -f 1 @ * E".split(' '),
  ...'   \n\té'.split(''),
];

test('any text is either parsed or refused with a syntax error', () => {
  const outcomes = { parsed: 0, refused: 0 };
  const source = fc.array(fc.constantFrom(...FRAGMENTS), { maxLength: 25 }).map((pieces) => pieces.join(''));
  const property = fc.property(source, (text) => {
    try {
      parse(text);
      outcomes.parsed++;
    } catch (error) {
      expect(error).toBeInstanceOf(ShellSyntaxError);
      expect((error as ShellSyntaxError).line).toBeLessThanOrEqual(text.split('\n').length + 1);
      outcomes.refused++;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 10_000 });
  expect(Math.min(outcomes.parsed, outcomes.refused)).toBeGreaterThan(1000);
});

test('quoted text is read back as it was', () => {
  const text = fc.string({ unit: fc.constantFrom(...FRAGMENTS.filter((fragment) => fragment !== '\n')), minLength: 1 });
  const property = fc.property(
    text,
    fc.constantFrom(singleQuoted, doubleQuoted, backslashEscaped),
    (original, quote) => {
      const [command] = parse(`: ${quote(original)}`)[0].pipelines[0].commands;
      const words = command.kind === 'simple' ? command.words.slice(1) : [];
      expect(words.map(({ parts }) => parts.map((part) => part.kind === 'text' && part.text).join(''))).toEqual([
        original,
      ]);
    },
  );
  fc.assert(property, { seed: 2, numRuns: 2000 });
});

test.each(['(', '$(', '"${x:-', '{ ', '[[ ! '])('endless nesting of %s is a syntax error', (opener) => {
  expect(() => parse(opener.repeat(50_000))).toThrow(ShellSyntaxError);
});

test.each(['if a', 'a |', 'a &&', 'a "b', "a 'b", 'a $(b', 'a \\', 'f() {', 'a <<E\nb', 'x=(1', 'case a in'])(
  'a terminal waits for more after %j',
  (source) => expect(needsMoreInput(`${source}\n`)).toBe(true),
);

test.each(['a', 'a &', 'a \\\\', '# a \\', 'a >', 'fi', 'a <<E\nE', 'a `"`'])(
  'a terminal does not wait after %j',
  (source) => expect(needsMoreInput(`${source}\n`)).toBe(false),
);
