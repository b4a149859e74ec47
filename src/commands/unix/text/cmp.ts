import { tool } from '../toolkit/tool.ts';

export const cmp = tool({
  name: 'cmp',
  usage: '[OPTION]... FILE1 [FILE2]',
  summary: 'Say where two files first differ. It prints nothing if they are the same.',
  options: { '-s, --silent, --quiet': 'print nothing; the exit status tells' },
  failureStatus: 2,
  async run(call) {
    const [leftName, rightName = '-'] = call.expectOperands(1, 2);
    const [left, right] = await Promise.all([leftName, rightName].map((name) => call.readAll(call.open(name))));
    if (left === right || call.options.has('-s')) return Number(left !== right);
    let same = 0;
    while (left[same] === right[same]) same++;
    const line = left.slice(0, same).split('\n').length;
    const shorter = same === left.length ? leftName : same === right.length ? rightName : undefined;
    const place = left[same - 1] === '\n' ? `line ${line - 1}` : `in line ${line}`;
    if (shorter === undefined) call.say(`${leftName} ${rightName} differ: byte ${same + 1}, line ${line}`);
    else await call.warn(`EOF on ${shorter} ${same === 0 ? 'which is empty' : `after byte ${same}, ${place}`}`);
    return 1;
  },
});
