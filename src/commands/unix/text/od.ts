// Tools that show a file's bytes.
import { type ByteString, packBytes } from '../../../shell/text/byteStrings.ts';
import type { Call } from '../toolkit/Call.ts';
import { curly, Failure } from '../toolkit/failures.ts';
import { countOf } from '../toolkit/numbers.ts';
import { tool } from '../toolkit/tool.ts';

const NAMED_BYTES = new Map(Array.from('\0\x07\b\t\n\v\f\r', (byte, index) => [byte, `\\${'0abtnvfr'[index]}`]));
const RADIXES: Readonly<Record<string, number | undefined>> = { o: 8, d: 10, u: 10, x: 16 };
const SHORTHANDS = { '-b': 'o1', '-c': 'c', '-d': 'u2', '-o': 'o2', '-x': 'x2' };

/** As `od -c` shows it. */
export const escapedByte = (byte: ByteString): string =>
  /[ -~]/.test(byte) ? byte : (NAMED_BYTES.get(byte) ?? byte.charCodeAt(0).toString(8).padStart(3, '0'));

const printable = (row: ByteString): string => row.replace(/[^ -~]/g, '.');
const hex = (value: number, width: number): string => value.toString(16).padStart(width, '0');
const hexBytes = (row: ByteString): string[] => Array.from(row, (byte) => hex(byte.charCodeAt(0), 2));

interface Layout {
  readonly width: number;
  readonly skip: string | undefined;
  readonly limit: string | undefined;
  /** Shows a star in place of rows that repeat the one before. */
  readonly squeezes: boolean;
  row(bytes: ByteString, offset: number): string;
}

/** Resolves to the offset after the last byte. */
async function dump(call: Call, layout: Layout): Promise<number> {
  const { width } = layout;
  const start = countOf(layout.skip ?? '0', 'number of bytes');
  const end = layout.limit === undefined ? Infinity : start + countOf(layout.limit, 'number of bytes');
  let [pending, read, offset, previous, starred] = ['', 0, start, '', false];
  const printRows = (least: number): void => {
    while (pending.length >= least) {
      const row = pending.slice(0, width);
      const repeats = layout.squeezes && row === previous;
      if (!repeats || !starred) call.say(repeats ? '*' : layout.row(row, offset));
      [pending, offset, previous, starred] = [pending.slice(width), offset + row.length, row, repeats];
    }
  };
  await call.eachInput(async (input) => {
    for await (const chunk of call.chunks(input)) {
      pending += packBytes(chunk.subarray(Math.max(start - read, 0), Math.max(end - read, 0)));
      printRows(width);
      if ((read += chunk.length) >= end) break;
    }
  });
  printRows(1);
  return offset;
}

interface Format {
  readonly size: number;
  readonly cellWidth: number;
  show(this: void, bytes: ByteString): string;
}

function formatOf(type: string): Format {
  if (type === 'c') return { size: 1, cellWidth: 4, show: escapedByte };
  const [, letter, digits] = /^([odux])([1248]?)$/.exec(type.replace(/C$/, '1')) ?? [];
  if (!letter) throw new Failure(`invalid type string ${curly(type)}`);
  const [size, radix] = [Number(digits || 4), RADIXES[letter]];
  const widest = (letter === 'd' ? -(2n ** BigInt(8 * size - 1)) : 2n ** BigInt(8 * size) - 1n).toString(radix).length;
  function show(bytes: ByteString): string {
    const value = BigInt(`0x${hexBytes(bytes).reverse().join('')}`);
    return radix === 10
      ? String(letter === 'd' ? BigInt.asIntN(8 * size, value) : value)
      : value.toString(radix).padStart(widest, '0');
  }
  return { size, cellWidth: widest + 1, show };
}

export const od = tool({
  name: 'od',
  usage: '[OPTION]... [FILE]...',
  summary: 'Show the bytes of a file. od -c reveals tabs and carriage returns.',
  options: {
    '-c': 'as characters',
    '-b': 'as octal bytes',
    '-d': 'as decimal pairs',
    '-o': 'as octal pairs (the default)',
    '-x': 'as hexadecimal pairs',
    '-t, --format=TYPE': 'as c, or as d, o, u or x with a size, such as x1',
    '-A, --address-radix=RADIX': 'show offsets in d, o or x, or n for not at all',
    '-j, --skip-bytes=COUNT': 'skip the first bytes',
    '-N, --read-bytes=COUNT': 'show only this many bytes',
    '-w, --width[=COUNT]': 'show this many bytes a line',
    '-v, --output-duplicates': 'show repeated lines too',
  },
  async run(call) {
    const { options } = call;
    const types = options
      .inOrder('-t', ...Object.keys(SHORTHANDS))
      .map(([key, type]) => type || SHORTHANDS[key as '-c']);
    const formats = (types.length > 0 ? types : ['o2']).map((type) => formatOf(type.replace(/z$/, '')));
    const cellsPerByte = Math.max(...formats.map(({ size, cellWidth }) => cellWidth / size));
    const radix = RADIXES[options.value('-A') ?? 'o'];
    const address = (offset: number): string =>
      radix ? offset.toString(radix).padStart(radix === 16 ? 6 : 7, '0') : '';
    const width = countOf(options.value('-w') || (options.has('-w') ? '32' : '16'), 'width', 1);
    const cells = (row: ByteString, { size, show }: Format, index: number): string => {
      const text = row
        .match(new RegExp(`.{1,${size}}`, 'gs'))!
        .map((bytes) => show(bytes).padStart(Math.ceil(cellsPerByte * size)))
        .join('');
      return types[index]?.endsWith('z') ? `${text.padEnd(width * cellsPerByte)}  >${printable(row)}<` : text;
    };
    const end = await dump(call, {
      width,
      skip: options.value('-j'),
      limit: options.value('-N'),
      squeezes: !options.has('-v'),
      row: (row, offset) =>
        address(offset) +
        formats.map((format, index) => cells(row, format, index)).join(`\n${' '.repeat(address(offset).length)}`),
    });
    if (radix && (end > 0 || call.status === 0)) call.say(address(end));
  },
});

export const xxd = tool({
  name: 'xxd',
  usage: '[OPTION]... [FILE]',
  summary: 'Show the bytes of a file in hexadecimal, with their characters beside them.',
  options: {
    '-l COUNT': 'show only this many bytes',
    '-s COUNT': 'skip the first bytes',
    '-c COUNT': 'show this many bytes a line',
    '-g COUNT': 'group this many bytes',
    '-p': 'show nothing but the digits',
  },
  async run(call) {
    const { options } = call;
    const width = countOf(options.value('-c') ?? (options.has('-p') ? '30' : '16'), 'number of columns', 1);
    const group = new RegExp(`.{1,${2 * countOf(options.value('-g') ?? '2', 'group size', 1)}}`, 'g');
    const grouped = (row: ByteString): string => hexBytes(row).join('').match(group)!.join(' ');
    const fullWidth = grouped(' '.repeat(width)).length;
    await dump(call, {
      width,
      skip: options.value('-s'),
      limit: options.value('-l'),
      squeezes: false,
      row: (row, offset) =>
        options.has('-p')
          ? hexBytes(row).join('')
          : `${hex(offset, 8)}: ${grouped(row).padEnd(fullWidth)}  ${printable(row)}`,
    });
  },
});

export const hexdump = tool({
  name: 'hexdump',
  usage: '[OPTION]... [FILE]...',
  summary: 'Show the bytes of a file in hexadecimal.',
  options: {
    '-C, --canonical': 'byte by byte, with their characters beside them',
    '-n, --length=COUNT': 'show only this many bytes',
    '-s, --skip=COUNT': 'skip the first bytes',
    '-v, --no-squeezing': 'show repeated lines too',
  },
  async run(call) {
    const { options } = call;
    const pairs = formatOf('x2');
    const address = (offset: number): string => hex(offset, options.has('-C') ? 8 : 7);
    const canonical = (row: ByteString): string =>
      ` ${[row.slice(0, 8), row.slice(8)].map((half) => hexBytes(half).join(' ').padEnd(23)).join('  ')}  |${printable(row)}|`;
    const inPairs = (row: ByteString): string =>
      row
        .match(/..?/gs)!
        .map((bytes) => pairs.show(bytes))
        .join(' ')
        .padEnd(39);
    const end = await dump(call, {
      width: 16,
      skip: options.value('-s'),
      limit: options.value('-n'),
      squeezes: !options.has('-v'),
      row: (row, offset) => `${address(offset)} ${(options.has('-C') ? canonical : inPairs)(row)}`,
    });
    if (end > 0) call.say(address(end));
  },
});
