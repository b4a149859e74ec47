import { NOT_FOUND } from '../../../shell/execution/interruptions.ts';
import { curly, Failure, Misuse } from '../toolkit/failures.ts';
import { tool } from '../toolkit/tool.ts';

const UNIT_SECONDS: Readonly<Record<string, number>> = { s: 1, m: 60, h: 3600, d: 86_400 };
/** A timer that is set for longer fires at once. */
const LONGEST_MILLISECONDS = 2 ** 31 - 1;
const TIMED_OUT = 124;

export function millisecondsOf(duration: string): number {
  const [, amount, unit] = /^(\d+\.?\d*|\.\d+)([smhd]?)$/.exec(duration) ?? [];
  if (!amount && duration !== 'infinity') throw new Misuse(`invalid time interval ${curly(duration)}`);
  return Math.min(
    amount ? Math.ceil(Number(amount) * UNIT_SECONDS[unit || 's'] * 1000) : Infinity,
    LONGEST_MILLISECONDS,
  );
}

export const sleep = tool({
  name: 'sleep',
  usage: 'DURATION...',
  summary: 'Wait for so many seconds, or with m, h or d after the number, minutes, hours or days.',
  async run(call) {
    for (const milliseconds of call.expectOperands(1).map(millisecondsOf))
      await call.lab.clock.sleep(milliseconds, call.process.signal);
  },
});

export const timeout = tool({
  name: 'timeout',
  usage: 'DURATION COMMAND [ARGUMENT]...',
  summary: 'Run a command, and stop it if it takes longer than DURATION.',
  runsCommand: true,
  failureStatus: 125,
  async run(call) {
    const [duration, ...words] = call.expectOperands(2);
    const expired = AbortSignal.timeout(millisecondsOf(duration) || LONGEST_MILLISECONDS);
    if (!call.process.locate(words[0]))
      throw new Failure(`failed to run command ${curly(words[0])}: No such file or directory`, NOT_FOUND);
    try {
      return await call.spawn(words, { signal: AbortSignal.any([call.process.signal, expired]) });
    } catch (error) {
      if (expired.aborted) return TIMED_OUT;
      throw error;
    }
  },
});
