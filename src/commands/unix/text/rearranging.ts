// Small tools that reorder or reshape lines.
import { type ByteString, CHARACTERS, fromByteString, toByteString } from '../../../shell/text/byteStrings.ts';
import { decodeEscapes } from '../../../shell/text/escapes.ts';
import { alignRows, expandTabs } from '../toolkit/columns.ts';
import { curly, Failure, quoted } from '../toolkit/failures.ts';
import { countOf } from '../toolkit/numbers.ts';
import { allOperands, tool } from '../toolkit/tool.ts';

const MOST_SHUFFLED = 10_000_000;

export const tac = tool({
  name: 'tac',
  usage: '[FILE]...',
  summary: 'Print the lines of each file, the last one first.',
  run: (call) =>
    call.eachInput(
      async (input) => call.print(((await call.readAll(input)).match(/[^\n]*\n|[^\n]+/g) ?? []).reverse().join('')),
      (name) => `failed to open ${quoted(name)} for reading`,
    ),
});

export const rev = tool({
  name: 'rev',
  usage: '[FILE]...',
  summary: 'Print each line backwards.',
  run: (call) => call.mapLines((line) => (line.match(CHARACTERS) ?? []).reverse().join(''), { endsLastLine: false }),
});

export const nl = tool({
  name: 'nl',
  usage: '[OPTION]... [FILE]...',
  summary: 'Number the lines that are not empty.',
  options: {
    '-b, --body-numbering=STYLE': 'with a, number every line',
    '-w, --number-width=COUNT': 'give the numbers this width',
    '-s, --number-separator=TEXT': 'put this after them instead of a tab',
    '-v, --starting-line-number=NUMBER': 'start here',
    '-n, --number-format=FORMAT': 'ln aligns left, rn right, and rz pads with zeros',
  },
  run(call) {
    const { options } = call;
    const width = countOf(options.value('-w') ?? '6', 'line number field width', 1);
    const separator = toByteString(options.value('-s') ?? '\t');
    const [numbersAll, format] = [options.value('-b') === 'a', options.value('-n')];
    const padded = (text: string): string =>
      format === 'ln' ? text.padEnd(width) : text.padStart(width, format === 'rz' ? '0' : ' ');
    let number = countOf(options.value('-v') ?? '1', 'starting line number');
    return call.mapLines((line) =>
      line || numbersAll ? padded(String(number++)) + separator + line : ' '.repeat(width + separator.length),
    );
  },
});

export const paste = tool({
  name: 'paste',
  usage: '[OPTION]... [FILE]...',
  summary: 'Print the lines of the files side by side.',
  options: {
    '-d, --delimiters=LIST': 'put these characters between them in turn, instead of tabs',
    '-s, --serial': "put each file's lines on one line",
  },
  async run(call) {
    const { options, inputNames } = call;
    const delimiters = decodeEscapes(options.value('-d') ?? '\t', 'quote').bytes;
    const joined = (cells: readonly ByteString[]): ByteString =>
      cells
        .map(
          (cell, index) =>
            (index > 0 ? delimiters.charAt((index - 1) % delimiters.length).replace('\0', '') : '') + cell,
        )
        .join('');
    if (options.has('-s'))
      return call.eachInput(async (input) => call.printLines([joined(await call.allLines(input))]));
    // Each - takes the next line of the one standard input.
    const sources = new Map<string, ByteString[]>();
    const columns: ByteString[][] = [];
    for (const name of inputNames) {
      const lines = (name === '-' && sources.get(name)) || (await call.allLines(call.open(name))).reverse();
      columns.push(sources.set(name, lines).get(name)!);
    }
    while (columns.some((lines) => lines.length > 0))
      call.printLines([joined(columns.map((lines) => lines.pop() ?? ''))]);
  },
});

export const column = tool({
  name: 'column',
  usage: '-t [OPTION]... [FILE]...',
  summary: 'Line up the fields of a table.',
  options: {
    '-t, --table': 'make a table (the default here)',
    '-s, --separator=CHARS': 'split fields at these instead of at blanks',
    '-o, --output-separator=TEXT': 'put this between the columns',
  },
  async run(call) {
    const separators = call.options.value('-s')?.replace(/[\\\]^-]/g, '\\$&');
    const cellsOf = (line: string): string[] =>
      separators ? line.split(new RegExp(`[${separators}]`)) : line.trim().split(/[ \t]+/);
    const rows: string[][] = [];
    await call.eachInput(async (input) => {
      for (const line of await call.allLines(input)) if (line.trim()) rows.push(cellsOf(fromByteString(line)));
    });
    const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
    const filled = rows.map((row) => Array.from({ length: width }, (_, index) => row[index] ?? ''));
    for (const line of alignRows(filled, call.options.value('-o') ?? '  ')) call.say(line);
  },
});

export const fold = tool({
  name: 'fold',
  usage: '[OPTION]... [FILE]...',
  summary: 'Break long lines.',
  options: {
    '-w, --width=COUNT': 'after this many bytes instead of 80',
    '-s, --spaces': 'after a blank, where there is one',
  },
  run(call) {
    const width = countOf(call.options.value('-w') ?? '80', 'number of columns', 1);
    const atBlank = call.options.has('-s') ? `[^]{0,${width - 1}}[ \\t]|` : '';
    const piece = new RegExp(`[^]{1,${width}}$|${atBlank}[^]{${width}}`, 'g');
    return call.mapLines((line) => (line.match(piece) ?? []).join('\n'), { endsLastLine: false });
  },
});

export const expand = tool({
  name: 'expand',
  usage: '[OPTION]... [FILE]...',
  summary: 'Change tabs into spaces.',
  options: { '-t, --tabs=COUNT': 'have a tab stop every COUNT columns instead of 8' },
  run(call) {
    const stop = countOf(call.options.value('-t') ?? '8', 'tab size', 1);
    return call.mapLines((line) => expandTabs(line, stop), { endsLastLine: false });
  },
});

export const shuf = tool({
  name: 'shuf',
  usage: '[OPTION]... [FILE]',
  summary: 'Print lines in random order.',
  options: {
    '-n, --head-count=COUNT': 'print only this many',
    '-i, --input-range=LOW-HIGH': 'use these numbers as the lines',
    '-e, --echo': 'use the operands as the lines',
    '-r, --repeat': 'let a line come again',
  },
  async run(call) {
    const { options, operands, lab } = call;
    const range = options.value('-i');
    const given = options.has('-e') ? operands.map(toByteString) : undefined;
    const lines =
      range === undefined ? (given ?? (await call.allLines(call.open(call.inputNames[0])))) : numbersIn(range);
    const repeats = options.has('-r');
    for (
      let left = options.has('-n') ? countOf(options.value('-n')!, 'line count') : Infinity;
      left > 0 && lines.length > 0;
      left--
    ) {
      const chosen = Math.floor(lab.random() * lines.length);
      call.printLines([lines[chosen]]);
      if (!repeats) lines.copyWithin(chosen, -1).pop();
      if (call.isBackedUp) await call.flush();
    }
  },
});

function numbersIn(range: string): string[] {
  const [, low, high] = (/^(\d+)-(\d+)$/.exec(range) ?? []).map(Number);
  if (!(low <= high && high - low < MOST_SHUFFLED)) throw new Failure(`invalid input range: ${curly(range)}`);
  return Array.from({ length: high - low + 1 }, (_, index) => String(low + index));
}

export const yes = tool({
  name: 'yes',
  usage: '[TEXT]...',
  summary: 'Print y, or TEXT, again and again.',
  rewrite: allOperands,
  async run(call) {
    const lines = `${toByteString(call.operands.join(' ') || 'y')}\n`.repeat(1024);
    for (;;) {
      call.print(lines);
      await call.flush();
    }
  },
});
