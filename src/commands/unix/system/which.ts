import { tool } from '../toolkit/tool.ts';

export const which = tool({
  name: 'which',
  usage: 'COMMAND...',
  summary: 'Print where PATH finds each command.',
  run(call) {
    const paths = call.operands.flatMap((name) => call.process.locate(name) ?? []);
    for (const path of paths) call.say(path);
    return Number(paths.length === 0 || paths.length < call.operands.length);
  },
});

export const whereis = tool({
  name: 'whereis',
  usage: 'COMMAND...',
  summary: 'Print each command with the place where it is.',
  run(call) {
    for (const name of call.expectOperands(1)) call.say(`${name}: ${call.process.locate(name) ?? ''}`.trimEnd());
  },
});
