import type { Call } from '../toolkit/Call.ts';
import { curly, Failure, quoted } from '../toolkit/failures.ts';
import { formatTime, parseTime } from '../toolkit/times.ts';
import { tool } from '../toolkit/tool.ts';

export const touch = tool({
  name: 'touch',
  usage: '[OPTION]... FILE...',
  summary: 'Make empty files, or set the time of those that exist.',
  options: {
    '-c, --no-create': 'make no new file',
    '-d, --date=TIME': 'use this time, such as "2024-03-01 12:00"',
    '-t YYYYMMDDhhmm': 'use this time',
    '-r, --reference=FILE': "use this file's time",
    '-m': 'set the time of the last change (the default)',
  },
  async run(call) {
    const { files } = call;
    const modified = timeOf(call);
    for (const name of call.expectOperands(1, Infinity, 'file operand')) {
      if (call.options.has('-c') && !files.status(name)) continue;
      await call.attempt(`cannot touch ${quoted(name)}`, () => {
        if (!files.status(name)) files.openOutput(name);
        files.disk.change(files.resolve(name), { modified });
      });
    }
  },
});

function timeOf({ options, files, lab }: Call): number {
  const now = lab.clock.now();
  const reference = options.value('-r');
  if (reference !== undefined) return files.inspect(reference).modified;
  const stamp = options
    .value('-t')
    ?.replace(/^\d{8}(?=\.|$)/, `${formatTime('%Y', now)}$&`)
    .replace(/^\d{10}(?=\.|$)/, '20$&');
  const text = stamp?.replace(/^(\d{8})(\d\d)(\d\d)/, '$1 $2:$3').replace('.', ':') ?? options.value('-d') ?? 'now';
  const time = parseTime(text, now);
  if (time === undefined) throw new Failure(`invalid date format ${curly(options.value('-t') ?? text)}`);
  return time;
}
