import type { Difference } from './protocol.ts';

const NUMBER = /-?\d+(?:\.\d+)?(?:e[-+]?\d+)?/gi;
const WORD = /\p{L}+/gu;

/** Adding floats in another order changes their last digits. */
const TOLERANCE = 1e-4;

const wordsOf = (text: string): string => (text.replace(NUMBER, ' ').match(WORD) ?? []).toSorted().join();

const numbersOf = (text: string): string[] => (text.match(NUMBER) ?? []).toSorted((a, b) => Number(a) - Number(b));

function areClose(left: string, right: string): boolean {
  const [one, other] = [Number(left), Number(right)];
  if (!left.includes('.') && !right.includes('.')) return one === other;
  return Math.abs(one - other) <= TOLERANCE * Math.max(Math.abs(one), Math.abs(other), 1);
}

/** Hadoop promises no order of values, so neither order nor punctuation makes another answer. */
function saySame(left: string, right: string): boolean {
  const [ones, others] = [numbersOf(left), numbersOf(right)];
  if (wordsOf(left) !== wordsOf(right) || ones.length !== others.length) return false;
  return ones.every((one, index) => areClose(one, others[index]));
}

/** The first lines that differ, if the two outputs are different answers. A missing line is empty. */
export function differenceBetween(plain: readonly string[], changed: readonly string[]): Difference | undefined {
  if (saySame(plain.join('\n'), changed.join('\n'))) return undefined;
  const pairs = Array.from({ length: Math.max(plain.length, changed.length) }, (_, index) => ({
    plain: plain[index] ?? '',
    changed: changed[index] ?? '',
  }));
  return pairs.find((pair) => !saySame(pair.plain, pair.changed));
}
