// A confined program can send the disk any JSON, so nothing reaches a table before its shape is checked.
import { toBytes } from '../platform/bytes.ts';
import type { Content } from '../storage/content.ts';
import { DiskError } from './DiskService.ts';
import { resolvePath } from './paths.ts';

const LONGEST_NAME_BYTES = 255;
const LONGEST_PATH = 4095;
const MOST_BYTES_PER_CODE_UNIT = 3;

export function validate(condition: boolean): asserts condition {
  if (!condition) throw new DiskError('EINVAL');
}

/** The names from the root down to `path`. */
export function namesOf(path: string): string[] {
  validate(typeof path === 'string' && path.startsWith('/') && !path.includes('\0'));
  const names = resolvePath('/', path).split('/').filter(Boolean);
  if (path.length > LONGEST_PATH || names.some(isTooLong)) throw new DiskError('ENAMETOOLONG');
  return names;
}

const isTooLong = (name: string): boolean =>
  name.length * MOST_BYTES_PER_CODE_UNIT > LONGEST_NAME_BYTES && toBytes(name).length > LONGEST_NAME_BYTES;

export function validContent(content: Content): Content {
  validate(Array.isArray(content as unknown));
  return content.map((extent) => {
    validate(typeof extent?.blob === 'string' && isCount(extent.offset) && isCount(extent.length));
    return { blob: extent.blob, offset: extent.offset, length: extent.length };
  });
}

export const isCount = (value: number): boolean => Number.isSafeInteger(value) && value >= 0;
