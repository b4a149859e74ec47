// Saying what differs. Throughout the checks, a string is a complaint and undefined is a pass.
import type { Amount } from '../format/schema.ts';

export type Complaint = string | undefined;

const LONGEST_QUOTE = 120;

/** The page shows what stands between backticks as code. */
export function quoted(text: string): string {
  const plain = text.replaceAll('\t', ' ').replaceAll('`', "'");
  return plain === '' ? 'an empty line' : `\`${plain.slice(0, LONGEST_QUOTE)}\``;
}

/** An `expected` that the author left out is no demand. */
export function compareValue<Value extends string | number>(
  what: string,
  expected: Value | undefined,
  found: Value,
): Complaint {
  if (expected === undefined || expected === found) return undefined;
  return `${what}: expected ${quoted(String(expected))}, found ${quoted(String(found))}.`;
}

export function compareAmount(what: string, expected: Amount, found: number): Complaint {
  if (typeof expected === 'number') return compareValue(what, expected, found);
  const { atLeast = 0, atMost = Infinity } = expected;
  if (found < atLeast) return `${what}: expected at least ${atLeast}, found ${found}.`;
  return found > atMost ? `${what}: expected at most ${atMost}, found ${found}.` : undefined;
}

const linesOf = (text: string): string[] => (text === '' ? [] : text.replace(/\r?\n$/, '').split(/\r?\n/));

/** Names the first line that differs. */
export function compareLines(what: string, expectedText: string, foundText: string): Complaint {
  const [expected, found] = [linesOf(expectedText), linesOf(foundText)];
  const index = expected.findIndex((line, position) => line !== found[position]);
  if (index < 0) {
    const extra = found.at(expected.length);
    return extra === undefined ? undefined : `${what} has more lines than expected, starting with ${quoted(extra)}.`;
  }
  const [wanted, actual] = [expected[index], found.at(index)];
  if (found.length === 0) return `${what} is empty: expected ${quoted(wanted)} first.`;
  if (actual === undefined) return `${what} ends too soon: expected ${quoted(wanted)} next.`;
  const difference = `${what}, line ${index + 1}: expected ${quoted(wanted)}, found ${quoted(actual)}.`;
  if (wanted.replace(/\s/g, '') === actual.replace(/\s/g, '')) return `${difference} Only spaces or tabs differ.`;
  const isReordered = expected.toSorted().join('\n') === found.toSorted().join('\n');
  return isReordered ? `${difference} The lines are right, but their order is not.` : difference;
}

/** The first complaint, followed by the author's advice. */
export async function firstComplaint<Check extends { readonly otherwise?: string }>(
  checks: readonly Check[],
  examine: (check: Check) => Promise<Complaint>,
): Promise<Complaint> {
  for (const check of checks) {
    const complaint = await examine(check);
    if (complaint !== undefined) return check.otherwise ? `${complaint}\n${check.otherwise}` : complaint;
  }
  return undefined;
}
