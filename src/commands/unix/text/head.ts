import { tool } from '../toolkit/tool.ts';
import { amountOf, eachExcerpt, HEADER_OPTIONS, holdLast, takeFirst, withCountOption } from './excerpts.ts';

export const head = tool({
  name: 'head',
  usage: '[OPTION]... [FILE]...',
  summary: 'Print the first ten lines of each file.',
  options: {
    '-n, --lines=COUNT': 'print this many lines; with -COUNT, all but the last COUNT',
    '-c, --bytes=COUNT': 'the same in bytes',
    ...HEADER_OPTIONS,
  },
  rewrite: withCountOption,
  run(call) {
    const amount = amountOf(call);
    return eachExcerpt(call, async (input) => {
      await (amount.sign === '-' ? holdLast : takeFirst)(call, input, amount, (bytes) => call.write(bytes));
    });
  },
});
