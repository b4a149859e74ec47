import { accessSymbol } from '../../../hdfs/modes.ts';
import { type Acl, describeEntry, effectiveAccess, fullAcl } from '../../../hdfs/namespace/acl.ts';
import { IllegalArgumentException } from '../../../java/library/lang/exceptions.ts';
import { AclEntry, AclEntryScope, plainEntry } from '../permission/AclEntry.ts';
import type { Invocation } from './Invocation.ts';
import type { Item } from './Item.ts';

export function wholeAclOf({ fileSystem, path, status }: Item): Acl {
  const entries = status.hasAcl() ? fileSystem.getAclStatus(path).getEntries() : [];
  return fullAcl({ mode: status.getPermission().toShort(), acl: [...entries].map(plainEntry) });
}

export function getfacl(shell: Invocation): void {
  const isRecursive = shell.takeFlags({ flags: ['R'], least: 0 }).has('R');
  requireOnePath(shell);
  shell.eachBelow(isRecursive, (item) => {
    const { status } = item;
    const lines = [`# file: ${item.shown}`, `# owner: ${status.getOwner()}`, `# group: ${status.getGroup()}`];
    if (status.getPermission().getStickyBit()) lines.push(`# flags: --${status.getPermission().toString().at(-1)}`);
    const acl = wholeAclOf(item);
    for (const entry of acl) {
      const effective = effectiveAccess(acl, entry);
      lines.push(describeEntry(entry) + (effective === entry.access ? '' : `\t#effective:${accessSymbol(effective)}`));
    }
    shell.out.println(`${lines.join('\n')}\n`);
  });
}

export function setfacl(shell: Invocation): void {
  const flags = shell.takeFlags({ flags: ['b', 'k', 'R', 'm', 'x', '-set'], least: 0 });
  const isRecursive = flags.delete('R');
  if (flags.size > 1) throw new IllegalArgumentException('Specified flags contains both remove and modify flags');
  const [action] = flags.keys();
  if (!action) throw new IllegalArgumentException('Expected one of -b, -k, -m, -x or --set options');
  const entries = action === 'b' || action === 'k' ? [] : takeEntries(shell, action !== 'x');
  requireOnePath(shell);
  // Default entries make no sense on the files that a recursion meets.
  const forFiles = isRecursive ? entries.filter((entry) => entry.getScope() === AclEntryScope.ACCESS) : entries;
  shell.eachBelow(isRecursive, ({ fileSystem, path, isDirectory }) => {
    const given = isDirectory ? entries : forFiles;
    if (action === 'b') fileSystem.removeAcl(path);
    else if (action === 'k') fileSystem.removeDefaultAcl(path);
    else if (given.length === 0) return;
    else if (action === 'm') fileSystem.modifyAclEntries(path, given);
    else if (action === 'x') fileSystem.removeAclEntries(path, given);
    else fileSystem.setAcl(path, given);
  });
}

function takeEntries({ args }: Invocation, withPermission: boolean): AclEntry[] {
  if (args.length < 2) throw new IllegalArgumentException('Missing either <acl_spec> or <path>');
  const entries = [...AclEntry.parseAclSpec(args.shift()!, withPermission)];
  if (entries.length === 0) throw new IllegalArgumentException('Missing <acl_spec> entry');
  return entries;
}

export function requireOnePath({ args }: Invocation, ending = ''): void {
  if (args.length === 0) throw new IllegalArgumentException(`<path> is missing${ending}`);
  if (args.length > 1) throw new IllegalArgumentException(`Too many arguments${ending}`);
}
