import { expect, it } from 'vitest';
import { describe as show } from '../diagnostics/render.ts';
import { walk } from '../syntax/walk.ts';
import { analyse } from '../testing.ts';

const prelude = `
  import java.util.*; import java.util.function.*; import java.util.stream.*;
  import static java.util.stream.Collectors.*;
  class A {
    List<String> words; List<? extends Number> numbers; Map<String, Integer> counts; List raw;
    int pick(long value) { return 0; } char pick(Integer value) { return 0; } byte pick(int... values) { return 0; }
    int run(ToIntFunction<String> task) { return 0; } char run(Function<String, Integer> task) { return 0; }
    <E extends Exception> E thrown(Task<E> task) throws E { return null; }
    interface Task<E extends Exception> { void run() throws E; }`;

function typeOf(expression: string) {
  const { unit, log } = analyse(`${prelude} void test() { var result = ${expression}; } }`);
  expect(log.diagnostics.map(({ text }) => text)).toEqual([]);
  let type;
  walk(unit, (node) => {
    if (node.kind === 'Variable' && node.name === 'result') type = show(node.symbol.type);
  });
  return type;
}

it.each([
  ['new ArrayList<>(words)', 'ArrayList<String>'],
  ['Map.of("a", List.of(1))', 'Map<String,List<Integer>>'],
  ['List.of(new int[0])', 'List<int[]>'],
  ['List.of(new String[0])', 'List<String>'],
  ['words.stream().map(word -> word.split(",")).flatMap(Arrays::stream)', 'Stream<String>'],
  ['words.stream().collect(groupingBy(String::length, TreeMap::new, counting()))', 'TreeMap<Integer,Long>'],
  ['counts.entrySet().stream().max(Map.Entry.comparingByValue())', 'Optional<Entry<String,Integer>>'],
  ['words.stream().toArray(String[]::new)', 'String[]'],
  ['List.of(new ArrayList<String>(), new Vector<String>()).get(0).get(0)', 'String'],
  ['numbers.get(0)', 'Number'],
  ['numbers.iterator()', 'Iterator<? extends Number>'],
  ['words.getClass()', 'Class<? extends List>'],
  ['Collections.unmodifiableList(raw)', 'List'],
  ['thrown(() -> {})', 'RuntimeException'],
  ['thrown(() -> Thread.sleep(1))', 'InterruptedException'],
  ['words.isEmpty() ? 1 : null', 'Integer'],
  ["words.isEmpty() ? 1 : 'a'", 'char'],
  ['switch (words.size()) { case 0 -> 1; default -> 2L; }', 'long'],
])('infers %s', (expression, expected) => {
  expect(typeOf(expression)).toBe(expected);
});

it.each([
  ['widening to boxing', 'pick(1)', 'int'],
  ['the exact box to unboxing', 'pick(Integer.valueOf(1))', 'char'],
  ['varargs only where nothing else fits', 'pick(1, 2)', 'byte'],
  ['a primitive result for a lambda that has one', 'run((String word) -> word.length())', 'int'],
  ['a boxed result for a lambda that has one', 'run((String word) -> counts.get(word))', 'char'],
])('prefers %s', (_, expression, expected) => {
  expect(typeOf(expression)).toBe(expected);
});

it('handles deeply nested generic calls', () => {
  expect(typeOf(`${'Optional.of('.repeat(20)}1${')'.repeat(20)}`)).toBe(
    `${'Optional<'.repeat(20)}Integer${'>'.repeat(20)}`,
  );
});
