import { DiskError } from '../../disk/DiskService.ts';
import { toBytes } from '../../platform/bytes.ts';
import { expandText, expandWords } from '../expansion/words.ts';
import type { Stream } from '../Files.ts';
import { Reader } from '../streams/Reader.ts';
import type { Redirection } from '../syntax/tree.ts';
import type { Interpreter } from './Interpreter.ts';
import { CommandError } from './interruptions.ts';

/** What a descriptor held before a redirection. */
type Displaced = readonly [descriptor: number, stream: Stream | undefined];

export async function withRedirections(
  shell: Interpreter,
  redirections: readonly Redirection[],
  action: () => Promise<number>,
): Promise<number> {
  if (redirections.length === 0) return action();
  const displaced: Displaced[] = [];
  try {
    await redirect(shell, redirections, displaced);
    return await action();
  } catch (error) {
    // The message belongs on the redirected standard error.
    return await shell.reportFailure(error);
  } finally {
    for (const [descriptor, stream] of displaced.reverse()) attach(shell, descriptor, stream);
    await shell.files.flush();
  }
}

export async function redirect(
  shell: Interpreter,
  redirections: readonly Redirection[],
  displaced: Displaced[] = [],
): Promise<void> {
  await shell.files.flush();
  for (const redirection of redirections) {
    const { stream, descriptors } = await open(shell, redirection);
    for (const descriptor of descriptors) {
      displaced.push([descriptor, shell.state.descriptors.get(descriptor)]);
      attach(shell, descriptor, stream);
    }
  }
}

function attach({ state }: Interpreter, descriptor: number, stream: Stream | undefined): void {
  if (stream) state.descriptors.set(descriptor, stream);
  else state.descriptors.delete(descriptor);
}

async function open(
  shell: Interpreter,
  { descriptor, operator, target }: Redirection,
): Promise<{ stream: Stream | undefined; descriptors: number[] }> {
  const descriptors = [descriptor ?? (operator.startsWith('<') ? 0 : 1)];
  if (operator.startsWith('<<')) {
    const text = (await expandText(shell, target.parts)) + (operator === '<<<' ? '\n' : '');
    return { stream: Reader.ofBytes(toBytes(text)), descriptors };
  }
  const names = await expandWords(shell, [target]);
  if (names.length !== 1) throw new CommandError(`${target.source}: ambiguous redirect`);
  const [name] = names;
  if (operator.endsWith('&') && /^(?:\d+|-)$/.test(name)) {
    const stream = shell.state.descriptors.get(Number(name));
    if (!stream && name !== '-') throw new CommandError(`${name}: Bad file descriptor`);
    return { stream, descriptors };
  }
  const bothOutputs = operator.includes('&') && operator !== '<&';
  return { stream: openFile(shell, operator, name), descriptors: bothOutputs ? [1, 2] : descriptors };
}

function openFile({ files, state }: Interpreter, operator: string, name: string): Stream {
  if (operator === '>' && state.options.has('noclobber') && files.status(name) && !name.startsWith('/dev/')) {
    throw new CommandError(`${name}: cannot overwrite existing file`);
  }
  try {
    return operator.startsWith('<')
      ? files.openInput(name)
      : files.openOutput(name, { append: operator.endsWith('>>') });
  } catch (error) {
    throw error instanceof DiskError ? new CommandError(`${name}: ${error.message}`) : error;
  }
}
