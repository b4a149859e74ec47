import { transfer } from '../shareContent.ts';
import type { Invocation } from './Invocation.ts';
import { Item } from './Item.ts';

const LINE_FEED = 10;

export function getmerge(shell: Invocation): void {
  const flags = shell.takeFlags({ flags: ['nl', 'skip-empty-file'], least: 2 });
  const target = Item.localTarget(shell.args.pop()!, shell.configuration);
  if (target.found) target.file();
  const sources: Item[][] = [];
  shell.eachExisting((item) => sources.push(item.isDirectory ? item.sortedChildren() : [item]));
  if (shell.status !== 0) return;
  const output = target.fileSystem.create(target.path);
  try {
    for (const { fileSystem, path, status } of sources.flat()) {
      if (status.isDirectory() || (status.getLen() === 0n && flags.has('skip-empty-file'))) continue;
      transfer(fileSystem.open(path), output);
      if (flags.has('nl')) output.write(LINE_FEED);
    }
  } finally {
    output.close();
  }
}
