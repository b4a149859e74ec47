import { allocatedSize, countOf, humanSize } from '../toolkit/numbers.ts';
import { tool } from '../toolkit/tool.ts';
import { walk } from '../toolkit/walk.ts';

export const du = tool({
  name: 'du',
  usage: '[OPTION]... [FILE]...',
  summary: 'Print how many kilobytes each local folder takes.',
  options: {
    '-s, --summarize': 'print one line for each operand',
    '-a, --all': 'print files too',
    '-d, --max-depth=COUNT': 'print only this many levels',
    '-c, --total': 'print a total',
    '-h, --human-readable': 'show sizes such as 1.5M',
    '-b, --bytes': 'count bytes exactly',
    '-k': 'count kilobytes (the default)',
    '-m': 'count megabytes',
  },
  async run(call) {
    const { options } = call;
    const deepest = options.has('-s')
      ? 0
      : options.has('-d')
        ? countOf(options.value('-d')!, 'maximum depth')
        : Infinity;
    const unit = options.has('-b') ? 1 : options.has('-m') ? 2 ** 20 : 2 ** 10;
    const report = (bytes: number, label: string): void =>
      call.say(`${options.has('-h') ? humanSize(bytes) : Math.ceil(bytes / unit)}\t${label}`);
    /** The total, then the sum so far of each folder that the walk is in. */
    const sums = [0];
    for (const root of call.operands.length > 0 ? call.operands : ['.']) {
      await walk(call, root, {
        enter: ({ status }) => void sums.push(options.has('-b') ? status.size : allocatedSize(status.size)),
        leave({ path, status, depth }) {
          const bytes = sums.pop()!;
          sums[sums.length - 1] += bytes;
          if (depth === 0 || (depth <= deepest && (status.kind === 'directory' || options.has('-a'))))
            report(bytes, path);
        },
      });
    }
    if (options.has('-c')) report(sums[0], 'total');
  },
});
