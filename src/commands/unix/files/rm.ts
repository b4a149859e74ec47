import { DiskError } from '../../../disk/DiskService.ts';
import type { Call } from '../toolkit/Call.ts';
import { quoted } from '../toolkit/failures.ts';
import { tool } from '../toolkit/tool.ts';
import { baseName, type Entry, walk } from '../toolkit/walk.ts';

export const rm = tool({
  name: 'rm',
  usage: '[OPTION]... FILE...',
  summary: 'Remove files from the local disk, for good.',
  options: {
    '-r, -R, --recursive': 'remove folders and all that is in them',
    '-d, --dir': 'remove empty folders',
    '-f, --force': 'keep quiet about files that do not exist',
    '-i': 'ask before each removal',
    '-v, --verbose': 'name what is removed',
  },
  async run(call) {
    const { options, files } = call;
    for (const name of call.expectOperands(options.has('-f') ? 0 : 1)) {
      if (options.has('-f') && !files.status(name)) continue;
      if (options.has('-r') && /^\.\.?$/.test(baseName(name))) {
        await call.fail(`refusing to remove '.' or '..' directory: skipping ${quoted(name)}`);
      } else if (options.has('-r') && files.status(name) && files.resolve(name) === '/') {
        await call.fail("it is dangerous to operate recursively on '/'");
      } else {
        await removeTree(call, name);
      }
    }
  },
});

const describe = (path: string): string => `cannot remove ${quoted(path)}`;

function removeTree(call: Call, root: string): Promise<void> {
  const { options, files } = call;
  let lastKept = '';
  async function leave({ path, status }: Entry): Promise<void> {
    const isFolder = status.kind === 'directory';
    // What could not be removed has been reported, and that explains its folders.
    if (isFolder && lastKept.startsWith(path)) return;
    const kind = isFolder ? 'directory' : status.size > 0 ? 'regular file' : 'regular empty file';
    const agreed = options.last('-i', '-f') !== '-i' || (await call.confirm(`remove ${kind} ${quoted(path)}?`));
    const remove = (): void => {
      if (isFolder && !options.has('-r', '-d')) throw new DiskError('EISDIR');
      files.disk.remove(files.resolve(path));
      if (options.has('-v')) call.say(`removed ${isFolder ? 'directory ' : ''}${quoted(path)}`);
    };
    if (!agreed || !(await call.attempt(describe(path), remove))) lastKept = path;
  }
  return walk(call, root, { describe, enter: () => options.has('-r'), leave });
}
