import { processOf } from '../execution/external.ts';
import type { Interpreter } from '../execution/Interpreter.ts';
import { CommandError, MISUSE, NOT_FOUND } from '../execution/interruptions.ts';
import type { Job } from '../execution/Jobs.ts';
import { unlessAborted } from '../pace.ts';
import { Capture } from '../streams/Capture.ts';
import { type Builtin, forEachOperand, printLines } from './Builtin.ts';

async function awaitJob({ system, caller }: Interpreter, job: Job): Promise<number> {
  const status = await unlessAborted(job.ended, caller.signal);
  system.jobs.forget(job);
  return status;
}

export const jobs: Builtin = async (shell, args) => {
  const table = shell.system.jobs;
  if (args.includes('-p'))
    return printLines(
      shell,
      table.all.map(({ processId }) => String(processId)),
    );
  await shell.output(1).write(table.report());
  return 0;
};

export const wait: Builtin = async (shell, references) => {
  const table = shell.system.jobs;
  let status = 0;
  if (references.length === 0) {
    for (const job of table.all) if (job.parent === shell.state) await awaitJob(shell, job);
  }
  for (const reference of references) {
    const job = table.find(reference);
    if (!job) throw new CommandError(`wait: pid ${reference} is not a child of this shell`, NOT_FOUND);
    status = await awaitJob(shell, job);
  }
  return status;
};

export const foreground: Builtin = async (shell, [reference = '%']) => {
  const job = shell.system.jobs.find(reference.startsWith('%') ? reference : `%${reference}`);
  if (!job) throw new CommandError(`fg: ${reference === '%' ? 'current' : reference}: no such job`);
  await printLines(shell, [job.source]);
  return awaitJob(shell, job).finally(() => job.kill());
};

export const kill: Builtin = (shell, args) => {
  const signalWords = args[0] === '-s' ? 2 : Number(args[0]?.startsWith('-') ?? false);
  const references = args.slice(signalWords);
  if (references.length === 0) throw new CommandError('kill: usage: kill [-SIGNAL] pid | %job ...', MISUSE);
  return forEachOperand(shell, references, async (reference) => {
    const job = shell.system.jobs.find(reference);
    if (!job && reference.startsWith('%')) throw new CommandError(`kill: ${reference}: no such job`);
    if (!job || job.status !== undefined) return killOther(shell, [...args.slice(0, signalWords), reference]);
    if (args[0] === '-0') return;
    job.kill();
    await unlessAborted(job.ended, shell.caller.signal);
  });
};

/** The shell knows only its own jobs. Daemons are the business of the command of the same name. */
async function killOther(shell: Interpreter, args: readonly string[]): Promise<void> {
  const process = { ...processOf(shell, 'kill', args), stderr: new Capture() };
  const status = await shell.system.commands.get('kill')?.run(process);
  if (status !== 0) throw new CommandError(process.stderr.text.trimEnd());
}
