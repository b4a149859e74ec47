import { toByteString } from '../../../shell/text/byteStrings.ts';
import { CONVERSION, conversionOf, formatFloat } from '../../../shell/text/conversions.ts';
import { curly, Failure, Misuse } from '../toolkit/failures.ts';
import { tool } from '../toolkit/tool.ts';

const BATCH = 1 << 13;

export const seq = tool({
  name: 'seq',
  usage: '[OPTION]... [FIRST [STEP]] LAST',
  summary: 'Print the numbers from FIRST to LAST.',
  options: {
    '-s, --separator=TEXT': 'put this between the numbers instead of a newline',
    '-w, --equal-width': 'pad with zeros',
    '-f, --format=FORMAT': 'print each number as printf would, such as %03g',
  },
  runsCommand: true,
  rewrite(args) {
    const first = args.findIndex((arg, index) => !/^-[-a-z]/.test(arg) && !/^-[sf]$/.test(args[index - 1] ?? ''));
    return first < 0 || args.includes('--') ? args : args.toSpliced(first, 0, '--');
  },
  async run(call) {
    const written = call.expectOperands(1, 3);
    const invalid = written.find((text) => text.trim() === '' || Number.isNaN(Number(text)));
    if (invalid !== undefined) throw new Misuse(`invalid floating point argument: ${curly(invalid)}`);
    const texts = [written.length > 1 ? written[0] : '1', written.length > 2 ? written[1] : '1', written.at(-1)!];
    const [first, step, last] = texts.map(Number);
    if (step === 0) throw new Misuse(`invalid Zero increment value: ${curly(texts[1])}`);
    const decimals = Math.max(...texts.slice(0, 2).map((text) => /\.(\d{0,20})/.exec(text)?.[1].length ?? 0));
    const width = call.options.has('-w')
      ? Math.max(texts[0].length, ...[first, last].map((bound) => bound.toFixed(decimals).length))
      : 0;
    const format = call.options.value('-f') ?? (decimals + width > 0 ? `%0${width}.${decimals}f` : undefined);
    const show = format === undefined ? String : formatter(format);
    const separator = toByteString(call.options.value('-s') ?? '\n');
    // The margin lets 0.1 steps reach an end that rounding puts just out of range.
    const count = Math.floor((last - first) / step + 1e-9) + 1;
    for (let start = 0; start < count; start += BATCH) {
      const numbers = Array.from({ length: Math.min(BATCH, count - start) }, (_, index) =>
        show(first + (start + index) * step),
      );
      call.print(numbers.join(separator) + (start + BATCH < count ? separator : '\n'));
      await call.flush();
    }
  },
});

function formatter(written: string): (value: number) => string {
  const format = toByteString(written);
  const match = [...format.matchAll(CONVERSION)].find(([whole]) => whole !== '%%');
  if (!match) throw new Failure(`format ${curly(written)} has no % directive`);
  const conversion = conversionOf(match, () => 0);
  if (!/[efg]/i.test(conversion.letter))
    throw new Failure(`format ${curly(written)} has unknown %${conversion.letter} directive`);
  const [before, after] = [format.slice(0, match.index), format.slice(match.index + match[0].length)].map((text) =>
    text.replaceAll('%%', '%'),
  );
  return (value) => before + formatFloat(conversion, value) + after;
}
