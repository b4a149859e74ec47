// Tools that walk two sorted files together.
import { type ByteString, compareStrings, toByteString } from '../../../shell/text/byteStrings.ts';
import type { Call } from '../toolkit/Call.ts';
import { countOf } from '../toolkit/numbers.ts';
import { tool } from '../toolkit/tool.ts';

async function readBoth(call: Call): Promise<ByteString[][]> {
  const [left, right] = call.expectOperands(2, 2).map((name) => call.open(name));
  return [await call.allLines(left), await call.allLines(right)];
}

const firstDisorder = (keys: readonly ByteString[]): number =>
  keys.findIndex((key, index) => index > 0 && keys[index - 1] > key);

/** Compares the next keys. A file that has ended comes last. */
const order = (left: ByteString | undefined, right: ByteString | undefined): number =>
  left === undefined ? 1 : right === undefined ? -1 : compareStrings(left, right);

export const comm = tool({
  name: 'comm',
  usage: '[OPTION]... FILE1 FILE2',
  summary: 'Print three columns: the lines only in the first sorted file, only in the second, and in both.',
  options: { '-1': 'leave out the first column', '-2': 'leave out the second', '-3': 'leave out the third' },
  async run(call) {
    const files = await readBoth(call);
    const [left, right] = files;
    const shown = [1, 2, 3].filter((column) => !call.options.has(`-${column}`));
    let allPaired = true;
    for (let nextLeft = 0, nextRight = 0; nextLeft < left.length || nextRight < right.length;) {
      const side = order(left[nextLeft], right[nextRight]);
      const indent = shown.indexOf(side < 0 ? 1 : side > 0 ? 2 : 3);
      if (indent >= 0) call.printLines(['\t'.repeat(indent) + (side > 0 ? right[nextRight] : left[nextLeft])]);
      if (side <= 0) nextLeft++;
      if (side >= 0) nextRight++;
      allPaired &&= side === 0;
      if (call.isBackedUp) await call.flush();
    }
    for (const [index, lines] of allPaired ? [] : files.entries()) {
      if (firstDisorder(lines) >= 0) await call.fail(`file ${index + 1} is not in sorted order`);
    }
    if (call.status !== 0) await call.warn('input is not in sorted order');
  },
});

/** One of join's files. */
class Side {
  readonly rows: ByteString[][];
  readonly keys: ByteString[];
  #next = 0;

  constructor(
    readonly lines: readonly ByteString[],
    readonly keyField: number,
    separator: ByteString | undefined,
  ) {
    this.rows = lines.map((line) => (separator ? line.split(separator) : (line.match(/[^ \t]+/g) ?? [])));
    this.keys = this.rows.map((row) => row[keyField] ?? '');
  }

  get nextKey(): ByteString | undefined {
    return this.keys.at(this.#next);
  }

  /** The next rows that have this key. */
  take(key: ByteString): ByteString[][] {
    const start = this.#next;
    while (this.nextKey === key) this.#next++;
    return this.rows.slice(start, this.#next);
  }
}

export const join = tool({
  name: 'join',
  usage: '[OPTION]... FILE1 FILE2',
  summary: 'Pair the lines of two files that have the same key. Both must be sorted by it.',
  options: {
    '-t CHAR': 'split fields here instead of at blanks',
    '-1 FIELD': "the first file's key",
    '-2 FIELD': "the second file's key",
    '-j FIELD': 'the key of both',
    '-a FILE': 'also print the lines of file 1 or 2 that have no partner',
    '-v FILE': 'print only those',
    '-o LIST': 'print these fields, such as 0,1.2,2.3',
    '-e TEXT': 'print this for a missing field',
  },
  async run(call) {
    const { options } = call;
    const separator = toByteString(options.value('-t') ?? '') || undefined;
    const keyField = (file: number): number =>
      countOf(options.value(`-${file}`) ?? options.value('-j') ?? '1', 'field number', 1) - 1;
    const sides = (await readBoth(call)).map((lines, index) => new Side(lines, keyField(index + 1), separator));
    const [left, right] = sides;
    const unpaired = [...options.values('-a'), ...options.values('-v')];
    const fieldsOf = fieldChooser(call, sides);
    let allPaired = true;
    while (left.nextKey !== undefined || right.nextKey !== undefined) {
      const key = (order(left.nextKey, right.nextKey) <= 0 ? left : right).nextKey!;
      const [lefts, rights] = sides.map((side) => side.take(key));
      const isPaired = lefts.length > 0 && rights.length > 0;
      allPaired &&= isPaired;
      if (isPaired ? options.has('-v') : !unpaired.includes(lefts.length > 0 ? '1' : '2')) continue;
      for (const leftRow of lefts.length > 0 ? lefts : [[]]) {
        call.printLines(
          (rights.length > 0 ? rights : [[]]).map((rightRow) =>
            fieldsOf(key, [leftRow, rightRow]).join(separator ?? ' '),
          ),
        );
        if (call.isBackedUp) await call.flush();
      }
    }
    for (const [index, { keys, lines }] of allPaired ? [] : sides.entries()) {
      const line = firstDisorder(keys);
      if (line >= 0) await call.fail(`${call.operands[index]}:${line + 1}: is not sorted: ${lines[line]}`);
    }
    if (call.status !== 0) await call.warn('input is not in sorted order');
  },
});

function fieldChooser(
  { options }: Call,
  sides: readonly Side[],
): (key: ByteString, rows: ByteString[][]) => ByteString[] {
  const chosen = options
    .value('-o')
    ?.split(/[ ,]/)
    .map((field) => field.split('.').map(Number));
  const filler = toByteString(options.value('-e') ?? '');
  if (chosen)
    return (key, rows) => chosen.map(([file, field]) => (file === 0 ? key : rows[file - 1]?.[field - 1]) || filler);
  return (key, rows) => [key, ...rows.flatMap((row, index) => row.toSpliced(sides[index].keyField, 1))];
}
