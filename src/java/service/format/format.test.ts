import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { parseAlone, tokensOf } from '../syntax.ts';
import { format } from './format.ts';

const TIDY = `package lab;

import java.util.*;

/**
 * A sample.
 */
@SuppressWarnings("all")
public class A<T extends Comparable<T>> {
    enum Colour { RED, GREEN }

    int[] sizes = { 1, -2 }; // trailing

    static <K> Map<K, List<String>> f(int a, String... rest) throws Exception {
        if (a < 1 && !(a > -1))
            a++;
        else if (a >> 1 == 2) {
            a = (int) a - -a;
        } else {
            // nothing
        }
        for (String s : rest) System.out.println(a > 0 ? s : "x");
        switch (a) {
            case 1:
                break;
            default:
                a--;
        }
        Runnable r = () -> {
            new ArrayList<>(List.of(1))
                    .forEach(System.out::println);
        };
        return null;
    }
}
`;

it('indents, and leaves tidy code as it is', () => {
  expect(format(TIDY)).toBe(TIDY);
  expect(format(TIDY.replace(/^ +/gm, '').replaceAll('\n', '\r\n'))).toBe(TIDY);
});

it('spaces tokens and breaks statements', () => {
  expect(format('class A\n{int f(int a,int b){a=a*b ;return a;}}')).toBe(
    'class A {\n    int f(int a, int b) {\n        a = a * b;\n        return a;\n    }\n}\n',
  );
});

it('refuses code that does not parse', () => {
  expect(() => format('class A {\n int x\n}')).toThrow("Correct line 2 first: ';' expected");
});

it('changes nothing but blanks in the recorded Java programs, and nothing at all the second time', () => {
  const folder = 'e2e/conformance/cases/java';
  const texts = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.java'))
    .map((path) => readFileSync(`${folder}/${path}`, 'utf8'))
    .filter((text) => parseAlone(text).log.errorCount === 0);
  const spelling = (text: string) =>
    tokensOf(text)
      .map(({ start, end }) => text.slice(start, end))
      .join(' ');
  expect(texts.length).toBeGreaterThan(10);
  for (const text of texts) {
    const formatted = format(text);
    expect(spelling(formatted)).toBe(spelling(text));
    expect(formatted.replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
    expect(parseAlone(formatted).log.errorCount).toBe(0);
    expect(format(formatted)).toBe(formatted);
  }
});
