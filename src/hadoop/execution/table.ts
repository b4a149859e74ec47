/** Hadoop's tables have tabs between cells, and each cell is padded on the left. */
export const row = (widths: readonly number[], cells: readonly (string | number)[]): string =>
  cells.map((cell, column) => String(cell).padStart(widths[column])).join('\t');
