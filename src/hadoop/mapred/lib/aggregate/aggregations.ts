// What the prefix of a key, as in `LongValueSum:word`, asks to be done with its values.
import { Double } from '../../../../java/library/lang/Double.ts';
import { Long } from '../../../../java/library/lang/Long.ts';

export interface Aggregation {
  /** Fewer values with the same report. */
  readonly combine: (values: string[]) => string[];
  readonly report: (values: string[]) => string;
}

function folding<Value>(
  parse: (text: string) => Value,
  fold: (left: Value, right: Value) => Value,
  format: (value: Value) => string = String,
): Aggregation {
  const report = (values: string[]): string =>
    format(values.map((text) => parse(text)).reduce((left, right) => fold(left, right)));
  return { report, combine: (values) => [report(values)] };
}

const parseLong = (text: string): bigint => Long.parseLong(text);
const formatDouble = (value: number): string => Double.toString(value);
const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);
const distinct = (values: string[]): string[] => [...new Set(values)].sort();

/** A value may be followed by a tab and the number of times that it counts. */
function frequencies(values: string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const value of values) {
    const [, item = value, times = '1'] = /^(.*)\t(.*)$/s.exec(value) ?? [];
    counts.set(item, (counts.get(item) ?? 0) + Number(parseLong(times)));
  }
  return counts;
}

/** The number of distinct values; then the least, median, greatest, mean and deviation of their frequencies. */
function describeHistogram(values: string[]): string {
  const counts = [...frequencies(values).values()].sort((left, right) => left - right);
  const mean = sum(counts) / counts.length;
  const deviation = Math.sqrt(sum(counts.map((count) => (count - mean) ** 2)) / counts.length);
  const order = [counts[0], counts[counts.length >> 1], counts.at(-1)];
  return [counts.length, ...order, formatDouble(mean), formatDouble(deviation)].join('\t');
}

export const AGGREGATIONS: ReadonlyMap<string, Aggregation> = new Map([
  ['LongValueSum', folding(parseLong, (left, right) => Long.sum(left, right))],
  ['LongValueMax', folding(parseLong, Long.max)],
  ['LongValueMin', folding(parseLong, Long.min)],
  [
    'DoubleValueSum',
    folding(
      (text) => Double.parseDouble(text),
      (left, right) => left + right,
      formatDouble,
    ),
  ],
  ['StringValueMax', folding<string>(String, (left, right) => (left < right ? right : left))],
  ['StringValueMin', folding<string>(String, (left, right) => (left < right ? left : right))],
  ['UniqValueCount', { combine: distinct, report: (values) => String(distinct(values).length) }],
  [
    'ValueHistogram',
    { combine: (values) => Array.from(frequencies(values), (entry) => entry.join('\t')), report: describeHistogram },
  ],
]);
