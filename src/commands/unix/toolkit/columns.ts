/** Pads the cells of each column to one width. A row's last cell is never padded on its right. */
export function alignRows(
  rows: readonly (readonly string[])[],
  gap: string,
  rightAligned: readonly number[] = [],
): string[] {
  const widths: number[] = [];
  for (const row of rows) row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, cell.length)));
  const padded = (cell: string, column: number, row: readonly string[]): string => {
    if (rightAligned.includes(column)) return cell.padStart(widths[column]);
    return column === row.length - 1 ? cell : cell.padEnd(widths[column]);
  };
  return rows.map((row) => row.map(padded).join(gap));
}

export const TAB_STOP = 8;

export const expandTabs = (line: string, stop = TAB_STOP): string =>
  line.replace(/([^\t]*)\t/g, (_, before: string) => before + ' '.repeat(stop - (before.length % stop)));
