import { type ByteString, toByteString } from '../../../shell/text/byteStrings.ts';
import { curly, Misuse } from '../toolkit/failures.ts';
import { tool } from '../toolkit/tool.ts';

/** Counted from zero, without the end. */
type Range = [start: number, end: number];

export const cut = tool({
  name: 'cut',
  usage: 'OPTION... [FILE]...',
  summary: 'Print chosen parts of each line. A LIST looks like 1,3-5,8-',
  options: {
    '-f, --fields=LIST': 'choose fields',
    '-d, --delimiter=CHAR': 'split fields here instead of at tabs',
    '-c, -b, --characters, --bytes=LIST': 'choose bytes',
    '-s, --only-delimited': 'leave out lines without the delimiter',
    '--complement': 'print what is not chosen',
    '--output-delimiter=TEXT': 'put this between the parts',
  },
  run(call) {
    const { options } = call;
    const lists = [...options.values('-f'), ...options.values('-c')];
    const byField = options.has('-f');
    const delimiter = toByteString(options.value('-d') ?? '\t') || '\0';
    if (delimiter.length > 1) throw new Misuse('the delimiter must be a single character');
    if (lists.length === 0) throw new Misuse('you must specify a list of bytes, characters, or fields');
    if (lists.length > 1) throw new Misuse('only one list may be specified');
    if (options.has('-d') && !byField)
      throw new Misuse('an input delimiter may be specified only when operating on fields');
    const chosen = parseRanges(lists[0], byField);
    const ranges = options.has('--complement') ? complementOf(chosen) : chosen;
    const joiner = toByteString(options.value('--output-delimiter') ?? (byField ? delimiter : ''));
    if (!byField) {
      return call.mapLines((line) =>
        ranges
          .map((range) => line.slice(...range))
          .filter(Boolean)
          .join(joiner),
      );
    }
    const dropsUndelimited = options.has('-s');
    return call.mapLines((line) => {
      if (line.includes(delimiter)) return chooseFields(line, delimiter, ranges).join(joiner);
      return dropsUndelimited ? undefined : line;
    });
  },
});

function chooseFields(line: ByteString, delimiter: string, ranges: readonly Range[]): ByteString[] {
  const fields: ByteString[] = [];
  for (let field = 0, start = 0, range = 0; range < ranges.length && start <= line.length; field++) {
    const found = line.indexOf(delimiter, start);
    const end = found < 0 ? line.length : found;
    if (field >= ranges[range][0]) fields.push(line.slice(start, end));
    if (field + 1 === ranges[range][1]) range++;
    start = end + 1;
  }
  return fields;
}

/** Sorted, and without overlaps. */
function parseRanges(list: string, byField: boolean): Range[] {
  const ranges = list.split(/[, ]/).map((item): Range => {
    const match = /^(\d*)(-?)(\d*)$/.exec(item);
    if (!match) throw new Misuse(`invalid ${byField ? 'field value' : 'byte/character position'} ${curly(item)}`);
    if (item === '-') throw new Misuse('invalid range with no endpoint: -');
    const [, from, hyphen, to] = match;
    const [first, last] = hyphen ? [Number(from || 1), Number(to || Infinity)] : [Number(from), Number(from)];
    if (first === 0) throw new Misuse(`${byField ? 'fields' : 'byte/character positions'} are numbered from 1`);
    if (last < first) throw new Misuse('invalid decreasing range');
    return [first - 1, last];
  });
  const merged: Range[] = [];
  for (const range of ranges.sort(([left], [right]) => left - right)) {
    const previous = merged.at(-1);
    if (previous && range[0] < previous[1]) previous[1] = Math.max(previous[1], range[1]);
    else merged.push(range);
  }
  return merged;
}

function complementOf(ranges: readonly Range[]): Range[] {
  const gaps = [0, ...ranges.map(([, end]) => end)].map((start, index): Range => [
    start,
    ranges[index]?.[0] ?? Infinity,
  ]);
  return gaps.filter(([start, end]) => start < end);
}
