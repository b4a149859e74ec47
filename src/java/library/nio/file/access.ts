// The lab's disk as java.nio.file sees it.
import type { DiskStatus } from '../../../../disk/DiskService.ts';
import { sizeOf, sliceOf } from '../../../../storage/content.ts';
import { ContentOutputStream } from '../../io/ContentOutputStream.ts';
import { FileInputStream } from '../../io/FileInputStream.ts';
import { FileOutputStream } from '../../io/FileOutputStream.ts';
import { IOException } from '../../io/exceptions.ts';
import type { InputStream } from '../../io/InputStream.ts';
import { absolutePath, disk, onDisk } from '../../io/localFiles.ts';
import type { OutputStream } from '../../io/OutputStream.ts';
import {
  AccessDeniedException,
  DirectoryNotEmptyException,
  FileAlreadyExistsException,
  FileSystemException,
  NoSuchFileException,
  NotDirectoryException,
} from './exceptions.ts';
import { StandardCopyOption, StandardOpenOption } from './options.ts';
import type { Path } from './Path.ts';

const FAILURES: Record<string, typeof FileSystemException | undefined> = {
  ENOENT: NoSuchFileException,
  EACCES: AccessDeniedException,
  EEXIST: FileAlreadyExistsException,
  ENOTEMPTY: DirectoryNotEmptyException,
};

export const absolute = (path: Path): string => absolutePath(path.toString());

/** Runs disk operations on a path, and reports a refusal as the exception for its cause. */
export function at<Result>(path: Path, action: (absolute: string) => Result): Result {
  return onDisk(
    () => action(absolute(path)),
    ({ kind, message }) => {
      const Failure = FAILURES[kind];
      throw Failure ? new Failure(path.toString()) : new FileSystemException(path.toString(), null, message);
    },
  );
}

export function statusOf(path: Path): DiskStatus {
  const status = disk.status(absolute(path));
  if (!status) throw new NoSuchFileException(path.toString());
  return status;
}

export function childrenOf(folder: Path): Path[] {
  if (statusOf(folder).kind !== 'directory') throw new NotDirectoryException(folder.toString());
  return at(folder, disk.list).map(({ name }) => folder.resolve(name));
}

export function* walk(start: Path, depth: number): Generator<Path> {
  const { kind } = statusOf(start);
  yield start;
  if (kind === 'directory' && depth > 0) for (const child of childrenOf(start)) yield* walk(child, depth - 1);
}

export function openForReading(path: Path): InputStream {
  if (statusOf(path).kind === 'directory') throw new IOException('Is a directory');
  at(path, disk.read);
  return new FileInputStream(path.toString());
}

/** Without options, creates the file or empties it. */
export function openForWriting(path: Path, given: readonly unknown[]): OutputStream {
  const options = given.filter((option) => option instanceof StandardOpenOption);
  const has = (option: StandardOpenOption): boolean => options.includes(option);
  if (has(StandardOpenOption.CREATE_NEW)) checkAbsent(path);
  else if (options.length > 0 && !has(StandardOpenOption.CREATE)) statusOf(path);
  at(path, (name) => disk.append(name, []));
  if (options.length === 0 || has(StandardOpenOption.TRUNCATE_EXISTING)) return new FileOutputStream(path.toString());
  return has(StandardOpenOption.APPEND) ? new FileOutputStream(path.toString(), true) : overwriting(path);
}

/** Writes from the start of a file, and leaves the part that it does not reach. */
function overwriting(path: Path): OutputStream {
  let position = 0;
  return new ContentOutputStream({
    append: (content) =>
      at(path, (name) => {
        const old = disk.read(name);
        const start = position;
        position += sizeOf(content);
        disk.write(name, [...sliceOf(old, 0, start), ...content, ...sliceOf(old, position)]);
      }),
  });
}

export function checkAbsent(path: Path): void {
  if (disk.status(absolute(path))) throw new FileAlreadyExistsException(path.toString());
}

/** Clears the way for a copy or a move, if the options allow that. */
export function vacate(target: Path, options: readonly unknown[]): void {
  const replaces =
    options.includes(StandardCopyOption.REPLACE_EXISTING) || options.includes(StandardCopyOption.ATOMIC_MOVE);
  if (replaces && disk.status(absolute(target))) at(target, disk.remove);
  checkAbsent(target);
}
