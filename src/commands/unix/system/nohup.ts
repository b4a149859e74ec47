import { emptyInput } from '../../../platform/streams.ts';
import { NOT_FOUND } from '../../../shell/execution/interruptions.ts';
import { Failure, quoted } from '../toolkit/failures.ts';
import { tool } from '../toolkit/tool.ts';

export const nohup = tool({
  name: 'nohup',
  usage: 'COMMAND [ARGUMENT]...',
  summary: 'Run a command with its output in nohup.out instead of on the terminal.',
  runsCommand: true,
  failureStatus: 125,
  async run(call) {
    const { files, process } = call;
    const words = call.expectOperands(1);
    if (!process.locate(words[0]))
      throw new Failure(`failed to run command ${quoted(words[0])}: No such file or directory`, NOT_FOUND);
    if (!process.stdout.isTerminal) return call.spawn(words);
    await call.warn("ignoring input and appending output to 'nohup.out'");
    const log = files.openOutput('nohup.out', { append: true });
    return call.spawn(words, {
      stdin: emptyInput,
      stdout: log,
      stderr: process.stderr.isTerminal ? log : process.stderr,
    });
  },
});
