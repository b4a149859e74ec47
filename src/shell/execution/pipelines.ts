import { emptyInput } from '../../platform/streams.ts';
import { Pipe } from '../streams/Pipe.ts';
import { Reader } from '../streams/Reader.ts';
import type { Command, Pipeline, Statement } from '../syntax/tree.ts';
import type { Interpreter } from './Interpreter.ts';
import { ShellExit } from './interruptions.ts';

/** The failure of any other kind of command is that of a command inside it, where `set -e` has had its say. */
const FAILING_KINDS = new Set<Command['kind']>(['simple', 'subshell', 'arithmetic', 'condition']);

export async function runPipeline(shell: Interpreter, { commands, negated, timed }: Pipeline): Promise<number> {
  const { state, system } = shell;
  const start = system.clock.now();
  const statuses = commands.length === 1 ? [await shell.runCommand(commands[0])] : await runStages(shell, commands);
  const status = (state.options.has('pipefail') ? statuses.findLast(Boolean) : statuses.at(-1)) ?? 0;
  state.variables.set('PIPESTATUS', statuses.map(String));
  if (timed) await shell.output(2).write(describeTime(system.clock.now() - start));
  if (negated) return Number(status === 0);
  if (status !== 0 && state.depth.tests === 0 && (commands.length > 1 || FAILING_KINDS.has(commands[0].kind))) {
    state.lastStatus = status;
    await shell.runTrap('ERR');
    if (state.options.has('errexit')) throw new ShellExit(status);
  }
  return status;
}

async function runStages(shell: Interpreter, commands: readonly Command[]): Promise<number[]> {
  const pipes = commands.slice(1).map(() => new Pipe());
  const stages = commands.map(async (command, index) => {
    const stage = shell.subshell();
    const [input, output]: (Pipe | undefined)[] = [pipes[index - 1], pipes[index]];
    if (input) stage.state.descriptors.set(0, new Reader(input));
    if (output) stage.state.descriptors.set(1, output);
    try {
      return await stage.live(() => stage.runCommand(command));
    } finally {
      input?.endReading();
      output?.endWriting();
    }
  });
  // After Ctrl+C, no stage may go on printing below the next prompt.
  await Promise.allSettled(stages);
  return Promise.all(stages);
}

export async function runInBackground(shell: Interpreter, statement: Statement): Promise<number> {
  const { state, system, caller } = shell;
  const forked = state.fork();
  if (shell.input() === caller.keyboard) forked.descriptors.set(0, new Reader(emptyInput));
  const job = system.jobs.start(statement.source, state, (signal) => {
    const child = shell.with(forked, signal);
    return child.live(() => child.runStatement(statement));
  });
  if (caller.screen && !state.script) await shell.output(2).write(`[${job.number}] ${job.processId}\n`);
  return 0;
}

/** A browser does not tell processor time apart, so all of it counts as the user's. */
function describeTime(milliseconds: number): string {
  const elapsed = `${Math.floor(milliseconds / 60_000)}m${((milliseconds % 60_000) / 1000).toFixed(3)}s`;
  return `\nreal\t${elapsed}\nuser\t${elapsed}\nsys\t0m0.000s\n`;
}
