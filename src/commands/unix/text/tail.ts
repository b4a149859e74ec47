import { sizeOf, sliceOf } from '../../../storage/content.ts';
import type { Call } from '../toolkit/Call.ts';
import { tool } from '../toolkit/tool.ts';
import { amountOf, eachExcerpt, HEADER_OPTIONS, holdLast, takeFirst, withCountOption } from './excerpts.ts';

const POLL_MILLISECONDS = 200;

export const tail = tool({
  name: 'tail',
  usage: '[OPTION]... [FILE]...',
  summary: 'Print the last ten lines of each file.',
  options: {
    '-n, --lines=COUNT': 'print this many lines; with +COUNT, start at line COUNT',
    '-c, --bytes=COUNT': 'the same in bytes',
    '-f, -F, --follow': 'go on printing what is added, until Ctrl+C',
    ...HEADER_OPTIONS,
  },
  rewrite: (args) => (/^\+\d+$/.test(args[0] ?? '') ? ['-n', ...args] : withCountOption(args)),
  async run(call) {
    const amount = amountOf(call);
    const drop = (): void => undefined;
    await eachExcerpt(call, async (input) => {
      if (amount.sign !== '+') return call.write(await holdLast(call, input, amount, drop));
      await takeFirst(call, input, { ...amount, count: amount.count - 1 }, drop);
      for await (const chunk of call.chunks(input)) await call.write(chunk);
    });
    if (call.options.has('-f') && call.status === 0 && call.operands.length > 0) await follow(call);
  },
});

async function follow(call: Call): Promise<never> {
  const { files, lab, process } = call;
  const printed = new Map(call.operands.map((name) => [name, files.inspect(name).size]));
  for (;;) {
    await call.flush();
    await lab.clock.sleep(POLL_MILLISECONDS, process.signal);
    await files.flush();
    for (const [name, size] of printed) {
      const content = files.status(name) ? files.disk.read(files.resolve(name)) : [];
      printed.set(name, sizeOf(content));
      await call.write(await lab.store.contents.read(sliceOf(content, size)));
    }
  }
}
