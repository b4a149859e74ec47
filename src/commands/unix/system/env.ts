import { NOT_FOUND } from '../../../shell/execution/interruptions.ts';
import { curly, Failure } from '../toolkit/failures.ts';
import { tool } from '../toolkit/tool.ts';

/** Removes the leading `NAME=VALUE` words, and returns them. */
export function takeAssignments(words: string[]): Record<string, string> {
  const assignments: [string, string][] = [];
  for (let match; (match = /^([^=]+)=(.*)$/s.exec(words[0] ?? '')); words.shift())
    assignments.push([match[1], match[2]]);
  return Object.fromEntries(assignments);
}

export const env = tool({
  name: 'env',
  usage: '[OPTION]... [NAME=VALUE]... [COMMAND [ARGUMENT]...]',
  summary: 'Print the exported variables, or run a command with other ones.',
  options: { '-i, --ignore-environment': 'start without any', '-u, --unset=NAME': 'leave this one out' },
  runsCommand: true,
  failureStatus: 125,
  run(call) {
    const { options, process } = call;
    const words = [...call.operands];
    const kept = Object.entries(process.environment).filter(
      ([name]) => !options.has('-i') && !options.values('-u').includes(name),
    );
    const environment = { ...Object.fromEntries(kept), ...takeAssignments(words) };
    if (words.length === 0) return Object.entries(environment).forEach((entry) => call.say(entry.join('=')));
    if (!process.locate(words[0])) throw new Failure(`${curly(words[0])}: No such file or directory`, NOT_FOUND);
    return call.spawn(words, { environment });
  },
});

export const printenv = tool({
  name: 'printenv',
  usage: '[NAME]...',
  summary: 'Print the values of exported variables.',
  run(call) {
    const environment = new Map(Object.entries(call.process.environment));
    if (call.operands.length === 0) for (const entry of environment) call.say(entry.join('='));
    for (const name of call.operands) if (environment.has(name)) call.say(environment.get(name)!);
    return Number(!call.operands.every((name) => environment.has(name)));
  },
});
