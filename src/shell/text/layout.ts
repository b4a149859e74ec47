const CONTROL_SEQUENCE = /\x1b\[[\d;?]*[A-Za-z]/g;
const ZERO_WIDTH = /[\p{Mn}\p{Me}\p{Cf}]/u;
const DOUBLE_WIDTH =
  /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff00-\uff60\uffe0-\uffe6\u{20000}-\u{3fffd}]/u;
const GAP = 2;

export const withoutColours = (text: string): string => text.replace(CONTROL_SEQUENCE, '');

export const characterWidth = (character: string): number =>
  ZERO_WIDTH.test(character) ? 0 : DOUBLE_WIDTH.test(character) ? 2 : 1;

/** How many cells of a terminal the text takes. */
export const displayWidth = (text: string): number =>
  Array.from(withoutColours(text)).reduce((width, character) => width + characterWidth(character), 0);

/** Lays items out down as many columns as fit, as `ls` does. */
export function inColumns(items: readonly string[], screenWidth: number): string[] {
  const widths = items.map(displayWidth);
  for (let columns = Math.min(items.length, Math.floor(screenWidth / (GAP + 1))); columns > 1; columns--) {
    const rows = Math.ceil(items.length / columns);
    const columnWidths: number[] = [];
    widths.forEach((width, index) => {
      const column = Math.floor(index / rows);
      columnWidths[column] = Math.max(columnWidths[column] ?? 0, width + GAP);
    });
    if (columnWidths.reduce((sum, width) => sum + width) - GAP >= screenWidth) continue;
    const cell = (index: number, column: number): string =>
      index < items.length ? items[index] + ' '.repeat(columnWidths[column] - widths[index]) : '';
    return Array.from({ length: rows }, (_, row) =>
      columnWidths
        .map((_, column) => cell(column * rows + row, column))
        .join('')
        .trimEnd(),
    );
  }
  return [...items];
}
