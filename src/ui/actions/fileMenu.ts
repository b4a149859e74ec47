// The right-click menu of a file or folder, on the disk or in HDFS.
import { Download, FilePlus, FolderPlus, Pencil, SquareTerminal, Trash2, Upload } from 'lucide-react';
import { nameOf, parentOf, resolvePath } from '../../disk/paths.ts';
import { quotedIfNeeded as quote } from '../../shell/text/quoting.ts';
import { activeFile, idOf, type LabFile, openFile } from '../editor/tabs.ts';
import { engine } from '../engine/engine.ts';
import { askForName } from '../kit/askForName.tsx';
import { askToConfirm } from '../kit/dialogs.tsx';
import type { MenuItem } from '../kit/MenuItems.tsx';
import { runInTerminal } from '../panel/terminal.ts';
import { runCommand } from './commands.ts';
import { download, pickAndUpload } from './transfer.ts';

export interface Target extends LabFile {
  /** A root is the folder that a tree shows. */
  readonly kind: 'file' | 'directory' | 'root';
}

export function fileMenu(target: Target): MenuItem[] {
  const { place, path, kind } = target;
  const folder = { place, path: kind === 'file' ? parentOf(path) : path };
  const changeDirectory = `cd ${quote(folder.path)}`;
  const onDisk: MenuItem[] = [
    { label: 'Upload Files…', icon: Upload, run: () => pickAndUpload(folder.path) },
    {
      label: 'Show in Terminal',
      icon: SquareTerminal,
      command: changeDirectory,
      run: () => runInTerminal(changeDirectory),
    },
  ];
  return [
    { label: 'New', items: newItems(folder) },
    'separator',
    { label: 'Rename…', icon: Pencil, disabled: kind === 'root', run: () => rename(target) },
    { label: 'Delete', icon: Trash2, disabled: kind === 'root', command: removal(target), run: () => remove(target) },
    'separator',
    { label: 'Download', icon: Download, disabled: kind !== 'file', run: () => download(target) },
    ...(place === 'disk' ? onDisk : []),
  ];
}

export function newItems(folder: LabFile): MenuItem[] {
  return [
    { label: 'File', icon: FilePlus, disabled: folder.place === 'hdfs', run: () => create(folder, 'File') },
    { label: 'Folder', icon: FolderPlus, run: () => create(folder, 'Folder') },
  ];
}

/** `hadoop fs` reads a path as a glob, even in quotes. */
const argument = ({ place, path }: LabFile): string =>
  quote(place === 'hdfs' ? path.replace(/[\\*?[{}]/g, '\\$&') : path);

const tool = ({ place }: LabFile, name: string): string => (place === 'hdfs' ? `hadoop fs -${name}` : name);

const removal = (target: Target): string =>
  `${tool(target, 'rm')}${target.kind === 'file' ? '' : ' -r'} ${argument(target)}`;

async function namesIn({ place, path }: LabFile): Promise<string[]> {
  const entries = await engine[place].list(path).catch(() => []);
  return entries.map(({ name }) => name);
}

async function create(folder: LabFile, kind: 'File' | 'Folder'): Promise<void> {
  const name = await askForName({
    title: `New ${kind}`,
    description: `In ${folder.path}`,
    taken: await namesIn(folder),
  });
  if (name === undefined) return;
  const created = { ...folder, path: resolvePath(folder.path, name) };
  const worked = await runCommand(`${tool(folder, kind === 'File' ? 'touch' : 'mkdir')} ${quote(created.path)}`);
  if (worked && kind === 'File') openFile(created);
}

async function rename(target: Target): Promise<void> {
  const folder = { ...target, path: parentOf(target.path) };
  const initial = nameOf(target.path);
  const name = await askForName({ title: 'Rename', description: target.path, initial, taken: await namesIn(folder) });
  if (name === undefined) return;
  const shown = activeFile();
  const renamed = { place: target.place, path: resolvePath(folder.path, name) };
  const worked = await runCommand(`${tool(target, 'mv')} ${argument(target)} ${quote(renamed.path)}`);
  if (worked && shown && idOf(shown) === idOf(target)) openFile(renamed);
}

async function remove(target: Target): Promise<void> {
  const description = `${target.path}${target.kind === 'file' ? '' : ' and everything in it'} will be gone for good.`;
  if (await askToConfirm({ title: `Delete ${nameOf(target.path)}?`, description, confirm: 'Delete' })) {
    await runCommand(removal(target));
  }
}
