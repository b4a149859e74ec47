import { curly, Failure } from '../toolkit/failures.ts';
import { formatTime, parseTime } from '../toolkit/times.ts';
import { tool } from '../toolkit/tool.ts';

export const date = tool({
  name: 'date',
  usage: '[OPTION]... [+FORMAT]',
  summary: "Print the lab's time, in UTC. A FORMAT looks like +%Y-%m-%d.",
  options: {
    '-d, --date=TIME': 'use this time, such as "2024-03-01 12:00", @1700000000 or yesterday',
    '-r, --reference=FILE': "use this file's time",
    '-I, --iso-8601[=seconds]': 'print the date, or the date and time, as ISO 8601',
    '-R, --rfc-email': 'print it as e-mail does',
    '-u, --utc': 'use UTC (the default)',
  },
  run(call) {
    const { options, files, lab } = call;
    const [format] = call.expectOperands(0, 1);
    const written = options.value('-d') ?? 'now';
    const time = options.has('-r') ? files.inspect(options.value('-r')!).modified : parseTime(written, lab.clock.now());
    if (time === undefined) throw new Failure(`invalid date ${curly(written)}`);
    if (format && !format.startsWith('+')) throw new Failure(`invalid date ${curly(format)}`);
    const standard = options.has('-R')
      ? '%a, %d %b %Y %T %z'
      : options.value('-I')
        ? '%FT%T%:z'
        : options.has('-I')
          ? '%F'
          : '%a %b %e %T %Z %Y';
    call.say(formatTime(format?.slice(1) ?? standard, time));
  },
});
