import { IOException } from '../../../java/library/io/exceptions.ts';
import { IllegalArgumentException } from '../../../java/library/lang/exceptions.ts';
import { FsPermission } from '../permission/FsPermission.ts';
import { parseOctalMode, parseSymbolicMode } from '../permission/modeChange.ts';
import type { Invocation } from './Invocation.ts';
import type { Item } from './Item.ts';

const NAME = '[-_./@a-zA-Z0-9]';
const OWNER_AND_GROUP = new RegExp(`^\\s*(${NAME}+)?(?::(${NAME}*))?\\s*$`);
const GROUP = new RegExp(`^\\s*(${NAME}+)\\s*$`);

export function chmod(shell: Invocation): void {
  const isRecursive = shell.takeFlags({ flags: ['R'], least: 2, keepsUnknown: true }).has('R');
  const text = shell.args.shift()!;
  const octal = parseOctalMode(text);
  const change = octal === undefined ? parseSymbolicMode(text, '[rwxXt]+') : (): number => octal;
  if (!change) throw new IllegalArgumentException(`chmod : mode '${text}' does not match the expected pattern.`);
  shell.eachBelow(isRecursive, (item) => {
    const before = item.status.getPermission().toShort();
    const after = change(before, item.isDirectory);
    if (after !== before)
      changing('permissions', item, () => item.fileSystem.setPermission(item.path, new FsPermission(after)));
  });
}

export function chown(shell: Invocation): void {
  const isRecursive = shell.takeFlags({ flags: ['R'], least: 2 }).has('R');
  const text = shell.args.shift()!;
  const match = OWNER_AND_GROUP.exec(text);
  if (!match) throw new IllegalArgumentException(`'${text}' does not match expected pattern for [owner][:group].`);
  if (!match[1] && !match[2]) throw new IllegalArgumentException(`'${text}' does not specify owner or group.`);
  changeOwnership(shell, isRecursive, match[1] || null, match[2] || null);
}

export function chgrp(shell: Invocation): void {
  const isRecursive = shell.takeFlags({ flags: ['R'], least: 2 }).has('R');
  const text = shell.args.shift()!;
  const match = GROUP.exec(text);
  if (!match) throw new IllegalArgumentException(`'${text}' does not match expected pattern for group`);
  changeOwnership(shell, isRecursive, null, match[1]);
}

function changeOwnership(shell: Invocation, isRecursive: boolean, owner: string | null, group: string | null): void {
  shell.eachBelow(isRecursive, (item) => {
    const newOwner = owner === item.status.getOwner() ? null : owner;
    const newGroup = group === item.status.getGroup() ? null : group;
    if (newOwner || newGroup)
      changing('ownership', item, () => item.fileSystem.setOwner(item.path, newOwner, newGroup));
  });
}

function changing(what: string, item: Item, change: () => void): void {
  try {
    change();
  } catch (error) {
    throw error instanceof IOException
      ? new IOException(`changing ${what} of '${item.shown}': ${error.getMessage()}`)
      : error;
  }
}
