import { sizeText } from '../ContentSummary.ts';
import type { Invocation } from './Invocation.ts';
import type { Item } from './Item.ts';

export function du(shell: Invocation): void {
  const flags = shell.takeFlags({ flags: ['s', 'h', 'v', 'x'], least: 0 });
  if (shell.args.length === 0) shell.args.push('.');
  const rows: string[][] = [];
  const measure = ({ fileSystem, path, shown }: Item): void => {
    const summary = fileSystem.getContentSummary(path);
    const length = summary.getLength() - (flags.has('x') ? summary.getSnapshotLength() : 0n);
    const space = summary.getSpaceConsumed() - (flags.has('x') ? summary.getSnapshotSpaceConsumed() : 0n);
    rows.push([sizeText(length, flags.has('h')), sizeText(space, flags.has('h')), shown]);
  };
  shell.eachExisting((item) =>
    item.isDirectory && !flags.has('s') ? shell.each(measure, item.children()) : measure(item),
  );
  if (flags.has('v') && rows.length > 0)
    rows.unshift(['SIZE', 'DISK_SPACE_CONSUMED_WITH_ALL_REPLICAS', 'FULL_PATH_NAME']);
  printTable(shell, rows, (cell, width, column) => (column === 2 ? cell : cell.padEnd(width)));
}

export function df(shell: Invocation): void {
  const isShort = shell.takeFlags({ flags: ['h'], least: 0 }).has('h');
  if (shell.args.length === 0) shell.args.push('/');
  const rows = [['Filesystem', 'Size', 'Used', 'Available', 'Use%']];
  shell.eachExisting(({ fileSystem, path }) => {
    const status = fileSystem.getStatus(path);
    const sizes = [status.getCapacity(), status.getUsed(), status.getRemaining()];
    const share = Math.round((100 * Number(status.getUsed())) / Number(status.getCapacity()));
    rows.push([fileSystem.getUri().toString(), ...sizes.map((size) => sizeText(size, isShort)), `${share}%`]);
  });
  if (rows.length > 1)
    printTable(shell, rows, (cell, width, column) => (column === 0 ? cell.padEnd(width) : cell.padStart(width)));
}

function printTable(
  { out }: Invocation,
  rows: readonly string[][],
  pad: (cell: string, width: number, column: number) => string,
): void {
  const widths = rows[0]?.map((_, column) => rows.reduce((widest, row) => Math.max(widest, row[column].length), 0));
  for (const row of rows) out.println(row.map((cell, column) => pad(cell, widths[column], column)).join('  '));
}
