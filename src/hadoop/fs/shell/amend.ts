// The few ways to change a file that exists.
import { IOException } from '../../../java/library/io/exceptions.ts';
import type { InputStream } from '../../../java/library/io/InputStream.ts';
import { IllegalArgumentException } from '../../../java/library/lang/exceptions.ts';
import { Long } from '../../../java/library/lang/Long.ts';
import { standardStreams } from '../../../java/library/io/standardStreams.ts';
import { FileSystem } from '../FileSystem.ts';
import { transfer } from '../shareContent.ts';
import { takeDestination } from './Copier.ts';
import { localSources } from './copy.ts';
import type { Invocation } from './Invocation.ts';
import type { Item } from './Item.ts';

export function appendToFile(shell: Invocation): void {
  const flags = shell.takeFlags({ flags: ['n'], least: 0 });
  if (shell.args.length < 2) throw new IOException('missing destination argument');
  const { fileSystem, path, found } = takeDestination(shell);
  const readsInput = shell.args.includes('-');
  if (readsInput && shell.args.length > 1)
    throw new IOException('stdin (-) must be the sole input argument when present');
  const sources = readsInput ? [] : localSources(shell);
  if (!found) fileSystem.create(path, false).close();
  const output = fileSystem.append(path, flags.has('n'));
  try {
    if (readsInput) transfer(standardStreams().in, output);
    for (const source of sources) transfer(openRaw(shell, source), output);
  } finally {
    output.close();
  }
}

function openRaw(shell: Invocation, { path, found }: Item): InputStream {
  if (!found) throw new IOException(path.toUri().getPath());
  if (found.isDirectory()) throw new IOException('Is a directory');
  return FileSystem.getLocal(shell.configuration).getRawFileSystem().open(path);
}

export function truncate(shell: Invocation): void {
  const waits = shell.takeFlags({ flags: ['w'], least: 2 }).has('w');
  const length = shell.takeNumber((word) => Long.parseLong(word), 'Illegal length, a non-negative integer expected');
  const cutInsideBlock: Item[] = [];
  shell.each((item) => {
    const size = item.file().status.getLen();
    if (length > size) {
      throw new IllegalArgumentException(
        `Cannot truncate to a larger file size. Current size: ${size}, truncate size: ${length}.`,
      );
    }
    if (item.fileSystem.truncate(item.path, length)) shell.out.println(`Truncated ${item.shown} to length: ${length}`);
    else if (waits) cutInsideBlock.push(item);
    else {
      const advice = 'Wait for block recovery to complete before further updating this file.';
      shell.out.println(`Truncating ${item.shown} to length: ${length}. ${advice}`);
    }
  });
  for (const { shown } of cutInsideBlock)
    shell.out.println(`Waiting for ${shown} ...\nTruncated ${shown} to length: ${length}`);
}

export function concat(shell: Invocation): void {
  const usage = '<target path> <src path> <src path> ...';
  const [target, ...sources] = shell.items();
  if (!target) throw new IOException(`Target path not specified. ${usage}`);
  if (sources.length < 2) throw new IOException(`The number of source paths is less than 2. ${usage}`);
  for (const item of [target, ...sources]) {
    if (item.found?.isFile()) continue;
    throw new IOException(
      `${item === target ? 'Target path ' : ''}${item.path.toString()} does not exist or is not file.`,
    );
  }
  target.fileSystem.concat(
    target.path,
    sources.map(({ path }) => path),
  );
}
