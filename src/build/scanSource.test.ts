import { expect, test } from 'vitest';
import { scanClasses } from './scanSource.ts';

const mainsIn = (source: string, language: 'java' | 'typescript' = 'java') =>
  scanClasses(source, language).flatMap(({ name, main }) => (main ? [[name, main.readsArguments]] : []));

test.each([
  ['package a.b; class X { static class Y {} public static void main(String args[]) { f(args); } }', 'a.b.X', true],
  ['class X { static class Y { static public void main(String... a) {} } }', 'X$Y', false],
  [
    `class X { char c = '{'; Object o = X.class; } class Y { public static void main(final String[] a) { /* a */ } }`,
    'Y',
    false,
  ],
  ['/* class A { */ public class X { String s = "}"; public static void main(String[] a) { a[0] ', 'X', true],
])('finds the main class of %s', (source, name, readsArguments) => {
  expect(mainsIn(source)).toEqual([[name, readsArguments]]);
});

test('finds a TypeScript main that takes its arguments apart', () => {
  expect(mainsIn('class A {} export class B { static main([from]: string[]) { use(from); } }', 'typescript')).toEqual([
    ['B', true],
  ]);
});

test('reads the types of a mapper', () => {
  const [mapper] = scanClasses('public class M extends\n Mapper<Object, Text,\n Text, Sale> {}', 'java');
  expect(mapper.superclass).toEqual({ name: 'Mapper', typeArguments: ['Object', 'Text', 'Text', 'Sale'] });
});
