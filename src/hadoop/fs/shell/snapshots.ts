import { IllegalArgumentException } from '../../../java/library/lang/exceptions.ts';
import type { Invocation } from './Invocation.ts';
import type { Item } from './Item.ts';

export function createSnapshot(shell: Invocation): void {
  const { args, out } = shell;
  if (args.length === 0) throw new IllegalArgumentException('<snapshotDir> is missing.');
  if (args.length > 2) throw new IllegalArgumentException('Too many arguments.');
  const [name = null] = args.splice(1);
  eachDirectory(shell, ({ fileSystem, path }) =>
    out.println(`Created snapshot ${fileSystem.createSnapshot(path, name).toString()}`),
  );
}

export function deleteSnapshot(shell: Invocation): void {
  const [name] = takeNames(shell, 1);
  eachDirectory(shell, ({ fileSystem, path }) => {
    fileSystem.deleteSnapshot(path, name);
    shell.out.println(`Deleted snapshot ${name} under ${path.toString()}`);
  });
}

export function renameSnapshot(shell: Invocation): void {
  const [from, to] = takeNames(shell, 2);
  eachDirectory(shell, ({ fileSystem, path }) => {
    fileSystem.renameSnapshot(path, from, to);
    shell.out.println(`Renamed snapshot ${from} to ${to} under ${path.toString()}`);
  });
}

function takeNames({ args }: Invocation, count: number): string[] {
  if (args.length !== count + 1) throw new IllegalArgumentException('Incorrect number of arguments.');
  return args.splice(1);
}

function eachDirectory(shell: Invocation, work: (directory: Item) => void): void {
  shell.each((item) => work(item.directory()));
}
