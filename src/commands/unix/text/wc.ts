import { NEWLINE, type Reader } from '../../../shell/streams/Reader.ts';
import type { Call } from '../toolkit/Call.ts';
import { tool } from '../toolkit/tool.ts';

const MEASURES = ['-l', '-w', '-m', '-c', '-L'] as const;
const UNKNOWN_SIZE_WIDTH = 7;
const [TAB, CARRIAGE_RETURN, SPACE] = [0x09, 0x0d, 0x20];

type Counts = Record<(typeof MEASURES)[number], number>;

export const wc = tool({
  name: 'wc',
  usage: '[OPTION]... [FILE]...',
  summary: 'Count the lines, words and bytes of each file.',
  options: {
    '-l, --lines': 'count lines',
    '-w, --words': 'count words',
    '-m, --chars': 'count characters',
    '-c, --bytes': 'count bytes',
    '-L, --max-line-length': 'measure the longest line',
  },
  async run(call) {
    const chosen = MEASURES.filter((measure) => call.options.has(measure));
    const shown = chosen.length > 0 ? chosen : (['-l', '-w', '-c'] as const);
    const width = shown.length === 1 && call.operands.length <= 1 ? 1 : widthFor(call);
    const report = (counts: Counts, ...label: string[]): void =>
      call.say([...shown.map((measure) => String(counts[measure]).padStart(width)), ...label].join(' '));
    const total = noCounts();
    for (const name of call.inputNames) {
      const countAndReport = async (input: Reader): Promise<void> => {
        const counts = await count(
          call,
          input,
          shown.some((measure) => measure !== '-l' && measure !== '-c'),
        );
        for (const key of MEASURES)
          total[key] = key === '-L' ? Math.max(total[key], counts[key]) : total[key] + counts[key];
        report(counts, ...(call.operands.length > 0 ? [name] : []));
      };
      await call.eachInput(countAndReport, undefined, [name]);
      if (call.files.isDirectory(name)) report(noCounts(), name);
    }
    if (call.operands.length > 1) report(total, 'total');
  },
});

const noCounts = (): Counts => ({ '-l': 0, '-w': 0, '-m': 0, '-c': 0, '-L': 0 });

/** Wide enough for the sum of the sizes, which are known only for files. */
function widthFor({ inputNames, files, stdin }: Call): number {
  const sizes = inputNames.map((name) => {
    if (name === '-') return stdin.size;
    return files.isDirectory(name) || name.startsWith('/dev/') ? undefined : (files.status(name)?.size ?? 0);
  });
  const digits = String(sizes.reduce((sum: number, size) => sum + (size ?? 0), 0)).length;
  return sizes.includes(undefined) ? Math.max(digits, UNKNOWN_SIZE_WIDTH) : digits;
}

async function count(call: Call, input: Reader, readsCharacters: boolean): Promise<Counts> {
  const counter = new Counter();
  for await (const chunk of call.chunks(input)) {
    counter.counts['-c'] += chunk.length;
    for (let at = -1; (at = chunk.indexOf(NEWLINE, at + 1)) >= 0;) counter.counts['-l']++;
    if (readsCharacters) counter.readCharacters(chunk);
  }
  return counter.counts;
}

class Counter {
  readonly counts = noCounts();
  #inWord = false;
  #column = 0;

  readCharacters(chunk: Uint8Array): void {
    let [inWord, column, words, characters, longest] = [this.#inWord, this.#column, 0, 0, this.counts['-L']];
    for (let index = 0; index < chunk.length; index++) {
      const byte = chunk[index];
      const continuesCharacter = (byte & 0xc0) === 0x80;
      if (continuesCharacter) continue;
      characters++;
      if (byte > SPACE && !inWord) words++;
      if (byte >= SPACE || (byte >= TAB && byte <= CARRIAGE_RETURN)) inWord = byte > SPACE;
      column = byte >= SPACE ? column + 1 : byte === TAB ? (column | 7) + 1 : 0;
      if (column > longest) longest = column;
    }
    [this.#inWord, this.#column, this.counts['-L']] = [inWord, column, longest];
    this.counts['-w'] += words;
    this.counts['-m'] += characters;
  }
}
