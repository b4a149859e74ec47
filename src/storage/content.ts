/** A range of one immutable blob. */
export interface Extent {
  readonly blob: string;
  readonly offset: number;
  readonly length: number;
}

/** The bytes of a file, a block or a spill. It is plain data: copying, cutting and joining it moves no bytes. */
export type Content = readonly Extent[];

export const sizeOf = (content: Content): number => content.reduce((size, extent) => size + extent.length, 0);

export function sliceOf(content: Content, start: number, end = Infinity): Content {
  const slice: Extent[] = [];
  let position = 0;
  for (const { blob, offset, length } of content) {
    const from = Math.max(start - position, 0);
    const to = Math.min(end - position, length);
    if (from < to) slice.push({ blob, offset: offset + from, length: to - from });
    position += length;
  }
  return slice;
}
