import { toMinute } from '../../../hdfs/formats.ts';
import { sizeText } from '../ContentSummary.ts';
import type { FileStatus } from '../FileStatus.ts';
import type { Invocation } from './Invocation.ts';
import type { Item } from './Item.ts';

/** A recursive listing fits its columns to this many entries at a time. */
const BATCH = 100;
const UNPRINTABLE = /[\p{Cc}\p{Cf}\p{Co}\p{Cs}\p{Cn}]/gu;

export function ls(shell: Invocation): void {
  const flags = shell.takeFlags({ flags: ['C', 'd', 'h', 'q', 'R', 't', 'S', 'r', 'u', 'e'], least: 0 });
  if (shell.args.length === 0) shell.args.push('.');
  const isRecursive = flags.has('R') && !flags.has('d');
  const isSorted = !isRecursive || ['t', 'S', 'r'].some((flag) => flags.has(flag));
  const timeOf = (status: FileStatus): bigint =>
    flags.has('u') ? status.getAccessTime() : status.getModificationTime();
  // Columns widen to fit, and never shrink again.
  const widths = { replication: 3, owner: 0, group: 0, policy: 0, length: 10 };

  function fit({ status }: Item): void {
    widths.replication = Math.max(widths.replication, String(status.getReplication()).length);
    widths.owner = Math.max(widths.owner, status.getOwner().length);
    widths.group = Math.max(widths.group, status.getGroup().length);
    widths.policy = Math.max(widths.policy, flags.has('e') ? policyOf(status).length : 0);
    widths.length = Math.max(widths.length, String(status.getLen()).length);
  }

  function lineFor({ status, shown }: Item): string {
    const name = flags.has('q') ? shown.replaceAll(UNPRINTABLE, '?') : shown;
    if (flags.has('C')) return name;
    const rights = `${status.isFile() ? '-' : 'd'}${status.getPermission().toString()}${status.hasAcl() ? '+' : ' '}`;
    const cells = [
      rights + (status.isFile() ? String(status.getReplication()) : '-').padStart(widths.replication),
      status.getOwner().padEnd(widths.owner),
      status.getGroup().padEnd(widths.group),
      flags.has('e') ? policyOf(status).padStart(widths.policy) : '',
      sizeText(status.getLen(), flags.has('h')).padStart(widths.length),
      toMinute(timeOf(status)),
      name,
    ];
    return cells.filter((cell) => cell !== '').join(' ');
  }

  function inOrder(directory: Item): Item[] {
    if (!isSorted) return directory.children();
    const items = directory.sortedChildren();
    // Hadoop takes the flags that sort, and then leaves a recursive listing in the order of the names.
    if (isRecursive) return items;
    const measure = flags.has('t')
      ? timeOf
      : flags.has('S')
        ? (status: FileStatus): bigint => status.getLen()
        : undefined;
    const sign = flags.has('r') ? -1 : 1;
    if (measure) return items.sort((left, right) => sign * Number(measure(right.status) - measure(left.status)));
    return flags.has('r') ? items.reverse() : items;
  }

  function show(items: readonly Item[]): void {
    items.forEach(fit);
    shell.each((item) => {
      shell.out.println(lineFor(item));
      if (isRecursive && item.isDirectory) showEntries(item);
    }, items);
  }

  function showEntries(directory: Item): void {
    const items = inOrder(directory);
    if (!isRecursive && !flags.has('C') && items.length > 0) shell.out.println(`Found ${items.length} items`);
    const size = isSorted ? items.length : BATCH;
    for (let start = 0; start < items.length; start += size) show(items.slice(start, start + size));
  }

  shell.eachExisting((item) => (item.isDirectory && !flags.has('d') ? showEntries(item) : show([item])));
}

const policyOf = (status: FileStatus): string => (status.isFile() ? 'Replicated' : '');
