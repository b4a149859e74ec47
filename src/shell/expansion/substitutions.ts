import { ROOT } from '../../disk/Accounts.ts';
import type { Interpreter } from '../execution/Interpreter.ts';
import { ExpansionError } from '../execution/interruptions.ts';
import { Capture } from '../streams/Capture.ts';
import type { Command, List } from '../syntax/tree.ts';

const FIRST_DESCRIPTOR = 63;

/** `$(...)`. */
export async function substituteCommand(shell: Interpreter, body: List): Promise<string> {
  const child = shell.subshell();
  const capture = new Capture();
  child.state.descriptors.set(1, capture);
  child.state.options.delete('errexit');
  const reading = loneInputOf(body);
  const status = await child.live(() => (reading ? child.runCommand(reading) : child.runList(body)));
  if (capture.overflowed) throw new ExpansionError('command substitution: the output is too long to keep');
  shell.state.lastStatus = shell.substitutionStatus = status;
  return capture.text.replaceAll('\0', '').replace(/(?<!\n)\n+$/, '');
}

/** `$(< file)` means `$(cat < file)`. */
function loneInputOf(body: List): Command | undefined {
  const [command, ...others] = body.flatMap(({ pipelines }) => pipelines.flatMap(({ commands }) => commands));
  if (others.length > 0 || command?.kind !== 'simple' || command.words.length > 0) return undefined;
  if (command.redirections.at(0)?.operator !== '<') return undefined;
  return { ...command, words: [{ source: 'cat', parts: [{ kind: 'text', text: '/usr/bin/cat', quoted: true }] }] };
}

/** `<(...)` and `>(...)`. A file stands in for the pipe, so that Java programs can open it too. */
export async function substituteProcess(shell: Interpreter, direction: '<' | '>', body: List): Promise<string> {
  const disk = shell.system.disk.as(ROOT, 0);
  let descriptor = FIRST_DESCRIPTOR;
  while (disk.status(`/dev/fd/${descriptor}`)) descriptor++;
  const path = `/dev/fd/${descriptor}`;
  disk.write(path, []);
  const child = shell.subshell();
  const { files } = child;
  const run = async (): Promise<void> => {
    if (direction === '<') child.state.descriptors.set(1, files.openOutput(path));
    else child.state.descriptors.set(0, files.openInput(path));
    await child.live(() => child.runList(body));
    await files.flush();
  };
  shell.cleanups.push(async () => {
    try {
      if (direction === '>') await run();
    } finally {
      if (disk.status(path)) disk.remove(path);
    }
  });
  if (direction === '<') await run();
  return path;
}
