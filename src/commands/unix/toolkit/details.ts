import type { DiskStatus } from '../../../disk/DiskService.ts';
import { describeMode, READ } from '../../../disk/modes.ts';
import { type ByteString, toByteString } from '../../../shell/text/byteStrings.ts';
import type { Call } from './Call.ts';

export const describeKindAndMode = ({ kind, mode }: Pick<DiskStatus, 'kind' | 'mode'>): string =>
  (kind === 'file' ? '-' : 'd') + describeMode(mode);

/** A folder is linked from its parent, from itself, and from each folder in it. */
export function linkCount({ files }: Call, path: string): number {
  if (!files.isDirectory(path)) return 1;
  return 2 + (files.permits(path, READ) ? files.list(path).filter(({ kind }) => kind === 'directory').length : 0);
}

/** Replaces each `%s` or `%-8s` in a format with the detail of that letter. */
export function fillIn(format: ByteString, details: Readonly<Record<string, string | number | undefined>>): ByteString {
  return format.replace(/%(-?)(\d{0,4})(.)/gs, (_, leftAligned: string, width: string, letter: string) => {
    const text = toByteString(String(letter === '%' ? letter : (details[letter] ?? '?')));
    return leftAligned ? text.padEnd(Number(width)) : text.padStart(Number(width));
  });
}
