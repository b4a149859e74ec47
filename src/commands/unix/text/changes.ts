import { diffArrays } from 'diff';
import type { ByteString } from '../../../shell/text/byteStrings.ts';
import { expandTabs, TAB_STOP } from '../toolkit/columns.ts';

/** The search cannot be interrupted. Past this many edits, a correct but longer list of changes has to do. */
const MOST_EDITS = 2000;
const GUTTER = 3;

/** Lines counted from zero, without the end. */
type Range = readonly [start: number, end: number];

/** Lines of the old text that give way to lines of the new one. */
export interface Change {
  readonly from: Range;
  readonly to: Range;
}

export function changesBetween(left: readonly ByteString[], right: readonly ByteString[]): Change[] {
  const changes: Change[] = [];
  let [leftStart, rightStart] = [0, 0];
  for (const [leftEnd, rightEnd] of [...commonLines(left, right), [left.length, right.length]]) {
    if (leftEnd > leftStart || rightEnd > rightStart)
      changes.push({ from: [leftStart, leftEnd], to: [rightStart, rightEnd] });
    [leftStart, rightStart] = [leftEnd + 1, rightEnd + 1];
  }
  return changes;
}

/** The positions of the lines that stay. Lines that only one side has are set aside first, which is most of the work. */
function commonLines(left: readonly ByteString[], right: readonly ByteString[]): [number, number][] {
  const positionsShared = (lines: readonly ByteString[], other: ReadonlySet<ByteString>): number[] =>
    [...lines.keys()].filter((position) => other.has(lines[position]));
  const [leftShared, rightShared] = [positionsShared(left, new Set(right)), positionsShared(right, new Set(left))];
  const runs = diffArrays(
    leftShared.map((at) => left[at]),
    rightShared.map((at) => right[at]),
    { maxEditLength: MOST_EDITS },
  );
  const pairs: [number, number][] = [];
  let [leftNext, rightNext] = [0, 0];
  for (const { added, removed, count } of runs ?? []) {
    for (let line = 0; line < count && !added && !removed; line++)
      pairs.push([leftShared[leftNext + line], rightShared[rightNext + line]]);
    if (!added) leftNext += count;
    if (!removed) rightNext += count;
  }
  return pairs;
}

const marked = (mark: string, lines: readonly ByteString[], range: Range): ByteString =>
  lines
    .slice(...range)
    .map((line) => mark + line + (line.endsWith('\n') ? '' : '\n\\ No newline at end of file\n'))
    .join('');

export function normalFormat(
  left: readonly ByteString[],
  right: readonly ByteString[],
  changes: readonly Change[],
): ByteString {
  const numbers = ([start, end]: Range): string => (end - start > 1 ? `${start + 1},${end}` : String(end));
  const sections = changes.map(({ from, to }) => {
    const [removed, added] = [marked('< ', left, from), marked('> ', right, to)];
    const action = !removed ? 'a' : !added ? 'd' : 'c';
    return `${numbers(from)}${action}${numbers(to)}\n${removed}${action === 'c' ? '---\n' : ''}${added}`;
  });
  return sections.join('');
}

export function unifiedFormat(
  left: readonly ByteString[],
  right: readonly ByteString[],
  changes: readonly Change[],
  context: number,
): ByteString {
  const numbers = (start: number, end: number): string =>
    end - start === 1 ? String(end) : `${end > start ? start + 1 : start},${end - start}`;
  const hunks: Change[][] = [];
  changes.forEach((change, index) => {
    if (index > 0 && change.from[0] - changes[index - 1].from[1] <= 2 * context) hunks.at(-1)!.push(change);
    else hunks.push([change]);
  });
  const sections = hunks.map((hunk) => {
    const [first, last] = [hunk[0], hunk.at(-1)!];
    const [before, after] = [Math.min(context, first.from[0]), Math.min(context, left.length - last.from[1])];
    const body = hunk.map(({ from, to }, index) => {
      const unchanged = marked(' ', left, [index > 0 ? hunk[index - 1].from[1] : from[0] - before, from[0]]);
      return unchanged + marked('-', left, from) + marked('+', right, to);
    });
    const heading = `@@ -${numbers(first.from[0] - before, last.from[1] + after)} +${numbers(first.to[0] - before, last.to[1] + after)} @@\n`;
    return heading + body.join('') + marked(' ', left, [last.from[1], last.from[1] + after]);
  });
  return sections.join('');
}

/** GNU's layout: the second column starts at a tab stop, and the gaps are filled with tabs where they fit. */
export function sideBySide(
  left: readonly ByteString[],
  right: readonly ByteString[],
  changes: readonly Change[],
  { width, showsCommon }: { width: number; showsCommon: boolean },
): ByteString[] {
  const secondColumn = Math.floor((width + TAB_STOP + GUTTER) / (2 * TAB_STOP)) * TAB_STOP;
  const half = Math.max(Math.min(secondColumn - GUTTER, width - secondColumn), 0);
  const cell = (line = ''): ByteString => {
    const text = line.replace(/\n$/, '');
    return expandTabs(text).length > half ? expandTabs(text).slice(0, half) : text;
  };
  const paddedTo = (text: ByteString, column: number): ByteString => {
    const tabs = Math.floor(column / TAB_STOP) - Math.floor(expandTabs(text).length / TAB_STOP);
    return (
      text +
      '\t'.repeat(tabs) +
      ' '.repeat(tabs > 0 ? column % TAB_STOP : Math.max(column - expandTabs(text).length, 0))
    );
  };
  const row = (first: ByteString | undefined, mark: string, second: ByteString | undefined): ByteString => {
    const start = mark ? paddedTo(cell(first), (half + secondColumn - 1) >> 1) + mark : cell(first);
    return cell(second) ? paddedTo(start, secondColumn) + cell(second) : start;
  };
  const end: Change = { from: [left.length, left.length], to: [right.length, right.length] };
  return [...changes, end].flatMap(({ from, to }, index) => {
    const common = showsCommon ? left.slice(changes[index - 1]?.from[1] ?? 0, from[0]) : [];
    const [removed, added] = [left.slice(...from), right.slice(...to)];
    const changed = Array.from({ length: Math.max(removed.length, added.length) }, (_, line) =>
      row(removed[line], line >= added.length ? '<' : line >= removed.length ? '>' : '|', added[line]),
    );
    return [...common.map((text, line) => row(text, '', right[to[0] - common.length + line])), ...changed];
  });
}
