import { expect, it } from 'vitest';
import { SignatureIndex } from './SignatureIndex.ts';
import { readPublicFile, testIndex } from './testing.ts';

it('knows generics, throws clauses and constants', () => {
  const { methods, signature } = testIndex.findClass('org/apache/hadoop/mapreduce/Mapper')!;
  expect(signature).toMatch(/^<KEYIN:/);
  expect(methods.find(({ name }) => name === 'map')?.exceptions).toEqual([
    'java/io/IOException',
    'java/lang/InterruptedException',
  ]);
  const largest = testIndex.findClass('java/lang/Long')!.fields.find(({ name }) => name === 'MAX_VALUE');
  expect(largest?.constantValue).toEqual({ kind: 'long', value: 2n ** 63n - 1n });
});

it("tells the JDK from Hadoop's class path", () => {
  const origins = ['java/sql', 'org/apache/log4j', 'org/junit'].map((name) => testIndex.packages.get(name));
  expect(origins).toEqual(['jdk', 'hadoop', undefined]);
  expect(testIndex.classesIn('java/util')).toContain('java/util/Map$Entry');
});

it('fetches a package once, and only when it is touched', () => {
  const fetched: string[] = [];
  const index = new SignatureIndex((path) => (fetched.push(path), readPublicFile(path)));
  for (const name of ['java/util/List', 'java/util/Absent', 'absent/Absent']) index.findClass(name);
  expect(fetched).toEqual(['signatures/packages.json', 'signatures/java.util.bin']);
});

it('names a file that the site lacks', () => {
  expect(() => new SignatureIndex(() => null).findClass('java/lang/Object')).toThrow(
    'signatures/packages.json is missing',
  );
});
