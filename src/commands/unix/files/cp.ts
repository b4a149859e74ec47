import { DiskError, type DiskStatus } from '../../../disk/DiskService.ts';
import type { Content } from '../../../storage/content.ts';
import type { Call } from '../toolkit/Call.ts';
import { quoted } from '../toolkit/failures.ts';
import { tool } from '../toolkit/tool.ts';
import { joinPath } from '../toolkit/walk.ts';
import {
  eachTransfer,
  leadsIntoItself,
  mayReplace,
  type Transfer,
  TRANSFER_OPTIONS,
  TRANSFER_USAGE,
} from './transfers.ts';

export const cp = tool({
  name: 'cp',
  usage: TRANSFER_USAGE,
  summary: 'Copy files on the local disk.',
  options: {
    '-r, -R, --recursive': 'copy folders and all that is in them',
    '-p, --preserve': 'keep modes and times',
    '-a, --archive': 'the same as -rp',
    ...TRANSFER_OPTIONS,
  },
  run: (call) => eachTransfer(call, (transfer) => copy(call, transfer)),
});

async function copy(call: Call, transfer: Transfer): Promise<void> {
  const { files, options, process } = call;
  const { from, to, status } = transfer;
  const isFolder = status.kind === 'directory';
  if (isFolder && !options.has('-r', '-a')) return call.fail(`-r not specified; omitting directory ${quoted(from)}`);
  if (!(await mayReplace(call, transfer))) return;
  if (leadsIntoItself(call, transfer))
    return call.fail(`cannot copy a directory, ${quoted(from)}, into itself, ${quoted(to)}`);
  const isNew = !files.status(to);
  if (options.has('-v') && (isNew || !isFolder)) call.say(`${quoted(from)} -> ${quoted(to)}`);
  if (!(await (isFolder ? copyFolder : copyFile)(call, transfer))) return;
  if (options.has('-p', '-a')) files.disk.change(files.resolve(to), { mode: status.mode, modified: status.modified });
  else if (isNew) files.disk.change(files.resolve(to), { mode: status.mode & 0o777 & ~process.umask });
}

/** The copy shares the original's stored bytes, so its size does not matter. */
async function copyFile(call: Call, { from, to }: Transfer): Promise<boolean> {
  const { files } = call;
  let content: Content = [];
  return (
    (await call.attempt(
      `cannot open ${quoted(from)} for reading`,
      () => (content = files.disk.read(files.resolve(from))),
    )) &&
    call.attempt(`cannot create regular file ${quoted(to)}`, () => {
      if (to.endsWith('/')) throw new DiskError('ENOTDIR');
      files.disk.write(files.resolve(to), content);
    })
  );
}

async function copyFolder(call: Call, { from, to }: Transfer): Promise<boolean> {
  const { files } = call;
  const make = (): void => files.disk.makeDirectory(files.resolve(to));
  if (!files.status(to) && !(await call.attempt(`cannot create directory ${quoted(to)}`, make))) return false;
  let children: DiskStatus[] = [];
  await call.attempt(`cannot access ${quoted(from)}`, () => (children = files.list(from)));
  for (const status of children)
    await copy(call, { from: joinPath(from, status.name), to: joinPath(to, status.name), status });
  return true;
}
