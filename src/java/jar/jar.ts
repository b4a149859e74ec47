// A jar is a zip. Its directory is read here because fflate's reader gives no times and unpacks eagerly, while a
// program needs only a few of the thousands of classes in a jar with dependencies.
import { inflateSync, type Zippable, zipSync } from 'fflate';
import { toText } from '../../platform/bytes.ts';

export const MANIFEST_PATH = 'META-INF/MANIFEST.MF';

/** The bytes are no zip, or a damaged one. Messages are those of Java's `ZipException`. */
export class JarError extends Error {}

export interface JarEntry {
  /** A folder's name ends in a slash. */
  readonly name: string;
  readonly size: number;
  readonly compressedSize: number;
  readonly isCompressed: boolean;
  /** In milliseconds. */
  readonly modified: number;
  read(): Uint8Array;
}

export interface NewJarEntry {
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly modified?: number;
}

const END_SIGNATURE = 0x06054b50;
const ENTRY_SIGNATURE = 0x02014b50;
const END_SIZE = 22;
const ENTRY_SIZE = 46;
const LOCAL_HEADER_SIZE = 30;
const STORED = 0;
const EARLIEST_TIME = Date.UTC(1980, 0, 2);
const LATEST_TIME = Date.UTC(2099, 0, 1);

/** The entries by name, in the jar's order. */
export function readJar(bytes: Uint8Array): Map<string, JarEntry> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const end = findEnd(view);
  const entries = new Map<string, JarEntry>();
  const start = view.getUint32(end + 16, true);
  const limit = start + view.getUint32(end + 12, true);
  if (limit > end) throw new JarError('invalid END header (bad central directory offset)');
  for (let at = start; at < limit;) {
    if (at + ENTRY_SIZE > limit || view.getUint32(at, true) !== ENTRY_SIGNATURE) {
      throw new JarError('invalid CEN header (bad signature)');
    }
    const [nameSize, extraSize, commentSize] = [28, 30, 32].map((field) => view.getUint16(at + field, true));
    const name = toText(bytes.subarray(at + ENTRY_SIZE, at + ENTRY_SIZE + nameSize));
    entries.set(name, entryAt(bytes, view, at, name));
    at += ENTRY_SIZE + nameSize + extraSize + commentSize;
  }
  return entries;
}

function findEnd(view: DataView): number {
  if (view.byteLength === 0) throw new JarError('zip file is empty');
  const earliest = Math.max(view.byteLength - END_SIZE - 0xffff, 0);
  for (let at = view.byteLength - END_SIZE; at >= earliest; at--) {
    if (view.getUint32(at, true) === END_SIGNATURE) return at;
  }
  throw new JarError('zip END header not found');
}

function entryAt(bytes: Uint8Array, view: DataView, at: number, name: string): JarEntry {
  const isCompressed = view.getUint16(at + 10, true) !== STORED;
  const [time, compressedSize, size, header] = [12, 20, 24, 42].map((field) => view.getUint32(at + field, true));
  const read = (): Uint8Array => {
    try {
      const start = header + LOCAL_HEADER_SIZE + view.getUint16(header + 26, true) + view.getUint16(header + 28, true);
      const stored = bytes.subarray(start, start + compressedSize);
      return isCompressed ? inflateSync(stored) : stored;
    } catch (cause) {
      throw new JarError(`invalid entry ${name}`, { cause });
    }
  };
  return { name, size, compressedSize, isCompressed, modified: fromDosTime(time), read };
}

/** A zip holds the time of the wall clock, without a zone; fflate writes the host's. */
function fromDosTime(time: number): number {
  const bits = (shift: number, count: number): number => (time >>> shift) & ((1 << count) - 1);
  return new Date(1980 + bits(25, 7), bits(21, 4) - 1, bits(16, 5), bits(11, 5), bits(5, 6), 2 * bits(0, 5)).getTime();
}

export function writeJar(entries: Iterable<NewJarEntry>, { compress = true } = {}): Uint8Array {
  const files: Zippable = {};
  for (const { name, bytes, modified = EARLIEST_TIME } of entries) {
    const mtime = Math.min(Math.max(modified, EARLIEST_TIME), LATEST_TIME);
    files[name] = [bytes, { mtime, level: compress && bytes.length > 0 ? 6 : 0 }];
  }
  return zipSync(files);
}
