import { IOException } from '../../java/library/io/exceptions.ts';
import { PathExistsException, PathIsDirectoryException } from './exceptions.ts';
import type { FileStatus } from './FileStatus.ts';
import type { FileSystem } from './FileSystem.ts';
import { statusOrNull } from './listing.ts';
import { Path } from './Path.ts';
import { transfer } from './shareContent.ts';

type Sources = Path | Path[];

export type CopyArguments =
  | [Sources, Path]
  | [deleteSource: boolean, Sources, Path]
  | [deleteSource: boolean, overwrite: boolean, Sources, Path];

/** Copies files and whole directories. A target that is a directory receives them under their own names. */
export function copyBetween(from: FileSystem, to: FileSystem, args: CopyArguments): void {
  const [deleteSource = false, overwrite = true] = args.slice(0, -2) as boolean[];
  const sources = [args.at(-2) as Sources].flat();
  const target = args.at(-1) as Path;

  const copy = (source: FileStatus, wanted: Path): void => {
    const path = source.getPath();
    const destination = destinationFor(path.getName(), to, wanted, overwrite);
    if (source.isFile()) return copyFile(from, path, to, destination, overwrite);
    if (from === to) refuseCopyIntoItself(path, to.makeQualified(destination));
    to.mkdirs(destination);
    for (const child of from.listStatus(path)) copy(child, new Path(destination, child.getPath().getName()));
  };

  if (sources.length > 1) requireDirectory(to, target);
  for (const source of sources) {
    copy(from.getFileStatus(source), target);
    if (deleteSource) from.delete(source, true);
  }
}

function copyFile(from: FileSystem, source: Path, to: FileSystem, target: Path, overwrite: boolean): void {
  const input = from.open(source);
  const output = to.create(target, overwrite);
  try {
    transfer(input, output);
  } finally {
    output.close();
  }
}

function destinationFor(name: string | null, fileSystem: FileSystem, target: Path, overwrite: boolean): Path {
  const existing = statusOrNull(fileSystem, target);
  if (existing?.isDirectory()) {
    if (name !== null) return destinationFor(null, fileSystem, new Path(target, name), overwrite);
    if (!overwrite) throw new PathIsDirectoryException(target.toString());
  } else if (existing && !overwrite) {
    throw new PathExistsException(target.toString(), `Target ${target.toString()} already exists`);
  }
  return target;
}

function requireDirectory(fileSystem: FileSystem, target: Path): void {
  const status = statusOrNull(fileSystem, target);
  const name = target.toString();
  if (!status) throw new IOException(`\`${name}': specified destination directory does not exist`);
  if (status.isFile()) throw new IOException(`copying multiple files, but last argument \`${name}' is not a directory`);
}

function refuseCopyIntoItself(source: Path, target: Path): void {
  const [from, to] = [source.toString(), target.toString()];
  if (from === to) throw new IOException(`Cannot copy ${from} to itself.`);
  if (to.startsWith(`${from}/`)) throw new IOException(`Cannot copy ${from} to its subdirectory ${to}`);
}
