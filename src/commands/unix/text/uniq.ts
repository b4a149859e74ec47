import type { ByteString } from '../../../shell/text/byteStrings.ts';
import type { Call } from '../toolkit/Call.ts';
import { countOf } from '../toolkit/numbers.ts';
import { tool } from '../toolkit/tool.ts';
import { endOfBlankField } from './sortKeys.ts';

export const uniq = tool({
  name: 'uniq',
  usage: '[OPTION]... [INPUT [OUTPUT]]',
  summary: 'Print one line for each run of equal lines. Sort first to bring equal lines together.',
  options: {
    '-c, --count': 'put the length of the run before the line',
    '-d, --repeated': 'print only lines that are repeated',
    '-D': 'print every copy of the lines that are repeated',
    '-u, --unique': 'print only lines that are not repeated',
    '-i, --ignore-case': 'treat small letters as capitals',
    '-f, --skip-fields=COUNT': 'do not compare the first fields',
    '-s, --skip-chars=COUNT': 'do not compare the first characters',
    '-w, --check-chars=COUNT': 'compare only this many characters',
  },
  async run(call) {
    const { options } = call;
    const [inputName = '-', outputName] = call.expectOperands(0, 2);
    const input = call.open(inputName);
    if (outputName !== undefined) await call.redirect(call.files.openOutput(outputName));
    const keyOf = comparedPart(call);
    const [counts, printsAll] = [options.has('-c'), options.has('-D')];
    const [hidesSingle, hidesRepeated] = [options.has('-d', '-D'), options.has('-u', '-D')];
    let [first, key, count] = ['', '', 0];
    const endRun = (): void => {
      if (count === 0 || (count === 1 ? hidesSingle : hidesRepeated)) return;
      call.print(counts ? `${String(count).padStart(7)} ${first}\n` : `${first}\n`);
    };
    for await (const lines of call.lines(input)) {
      for (const line of lines) {
        const lineKey = keyOf(line);
        if (count > 0 && lineKey === key) {
          if (printsAll) call.printLines(count === 1 ? [first, line] : [line]);
          count++;
        } else {
          endRun();
          [first, key, count] = [line, lineKey, 1];
        }
      }
    }
    endRun();
  },
});

function comparedPart({ options }: Call): (line: ByteString) => ByteString {
  if (!options.has('-f', '-s', '-w', '-i')) return (line) => line;
  const [fields, skipped] = ['-f', '-s'].map((option) => countOf(options.value(option) ?? '0', 'number to skip'));
  const width = options.has('-w') ? countOf(options.value('-w')!, 'number of bytes to compare') : Infinity;
  const ignoresCase = options.has('-i');
  return (line) => {
    let start = 0;
    for (let field = 0; field < fields && start < line.length; field++) start = endOfBlankField(line, start);
    const part = line.slice(start + skipped, start + skipped + width);
    return ignoresCase ? part.replace(/[A-Z]+/g, (letters) => letters.toLowerCase()) : part;
  };
}
