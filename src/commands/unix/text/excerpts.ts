// What head and tail share.
import { concatBytes } from '../../../platform/bytes.ts';
import { NEWLINE, type Reader } from '../../../shell/streams/Reader.ts';
import type { Call } from '../toolkit/Call.ts';
import { quoted } from '../toolkit/failures.ts';
import { countOf } from '../toolkit/numbers.ts';

export interface Amount {
  readonly count: number;
  readonly unit: 'lines' | 'bytes';
  readonly sign: string;
}

/** Receives one side of an input's cut. */
type Sink = (bytes: Uint8Array) => Promise<void> | void;

export const HEADER_OPTIONS = {
  '-q, --quiet, --silent': 'never print the names of the files',
  '-v, --verbose': 'always print the names of the files',
};

/** `-5` means `-n 5`. */
export const withCountOption = (args: readonly string[]): readonly string[] =>
  /^-\d+$/.test(args[0] ?? '') ? ['-n', args[0].slice(1), ...args.slice(1)] : args;

export function amountOf({ options }: Call): Amount {
  const option = options.last('-n', '-c') ?? '-n';
  const unit = option === '-n' ? 'lines' : 'bytes';
  const [, sign, digits] = /^([-+]?)(.*)/s.exec(options.value(option) ?? '10')!;
  return { count: countOf(digits, `number of ${unit}`), unit, sign };
}

export function eachExcerpt(call: Call, print: (input: Reader) => Promise<void>): Promise<void> {
  const choice = call.options.last('-q', '-v');
  const hasHeaders = choice ? choice === '-v' : call.operands.length > 1;
  let gap = '';
  return call.eachInput(
    (input, name) => {
      if (hasHeaders) call.say(`${gap}==> ${name === '-' ? 'standard input' : name} <==`);
      gap = '\n';
      return print(input);
    },
    (name, { kind }) =>
      kind === 'EISDIR' ? `error reading ${quoted(name)}` : `cannot open ${quoted(name)} for reading`,
  );
}

/** Passes on the input's beginning, and leaves the rest unread. */
export async function takeFirst(call: Call, input: Reader, { count, unit }: Amount, sink: Sink): Promise<void> {
  let left = count;
  while (left > 0) {
    await call.flush();
    const chunk = await input.read(call.process.signal);
    if (!chunk) return;
    let end = 0;
    if (unit === 'bytes') left -= end = Math.min(left, chunk.length);
    while (left > 0 && end < chunk.length) {
      end = chunk.indexOf(NEWLINE, end) + 1 || Infinity;
      if (end < Infinity) left--;
    }
    input.unread(chunk.subarray(end));
    await sink(chunk.subarray(0, end));
  }
}

/** Passes on all but the input's end, which it returns. */
export async function holdLast(call: Call, input: Reader, amount: Amount, sink: Sink): Promise<Uint8Array> {
  let held: Uint8Array = new Uint8Array();
  const arrived: Uint8Array[] = [];
  let arrivedBytes = 0;
  const release = async (): Promise<void> => {
    const bytes = concatBytes([held, ...arrived.splice(0)]);
    const start = startOfLast(bytes, amount);
    [held, arrivedBytes] = [bytes.subarray(start), 0];
    await sink(bytes.subarray(0, start));
  };
  for await (const chunk of call.chunks(input)) {
    arrived.push(chunk);
    // Waiting for as much as is held keeps the copying linear when the amount is large.
    if ((arrivedBytes += chunk.length) >= held.length) await release();
  }
  await release();
  return held;
}

function startOfLast(bytes: Uint8Array, { count, unit }: Amount): number {
  if (unit === 'bytes') return Math.max(bytes.length - count, 0);
  let start = bytes.length;
  for (let line = 0; line < count && start > 0; line++)
    start = start < 2 ? 0 : bytes.lastIndexOf(NEWLINE, start - 2) + 1;
  return start;
}
