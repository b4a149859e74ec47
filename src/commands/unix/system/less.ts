import { Capture } from '../../../shell/streams/Capture.ts';
import { Reader } from '../../../shell/streams/Reader.ts';
import type { Command } from '../../Command.ts';
import type { Call } from '../toolkit/Call.ts';
import { Failure } from '../toolkit/failures.ts';
import { tool } from '../toolkit/tool.ts';
import { Pager } from './Pager.ts';

const NO_MANUAL = 16;

async function page(call: Call, input: Reader): Promise<void> {
  const { stdout, screen } = call.process;
  if (screen && stdout.isTerminal) return new Pager(call, screen, input).run();
  for await (const chunk of call.chunks(input)) await call.write(chunk);
}

function pagerAs(name: string): Command {
  return tool({
    name,
    usage: '[OPTION]... [FILE]...',
    summary: 'Show a file a screen at a time. Space goes on, b goes back, / searches and q quits.',
    options: { '-N': 'number the lines', '-S': 'cut long lines instead of wrapping them' },
    run(call) {
      if (call.operands.length === 0 && call.stdin.isTerminal)
        throw new Failure(`missing file name ("${name} --help" for help)`);
      return call.eachInput((input) => page(call, input));
    },
  });
}

export const less = pagerAs('less');
export const more = pagerAs('more');

export const man = tool({
  name: 'man',
  usage: 'COMMAND',
  summary: "Show a command's help.",
  async run(call) {
    const [name] = call.expectOperands(1, 1, 'command');
    const help = new Capture();
    if (call.process.locate(name))
      await call.spawn([name, '--help'], { stdin: Reader.ofBytes(new Uint8Array()), stdout: help, stderr: help });
    if (/usage/i.test(help.text)) return page(call, Reader.ofBytes(help.bytes));
    await call.printError(`No manual entry for ${name}\n`);
    return NO_MANUAL;
  },
});
