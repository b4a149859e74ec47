import { IOException } from '../../java/library/io/exceptions.ts';
import { File } from '../../java/library/io/File.ts';
import { defineClass } from '../../java/runtime/classes.ts';
import { toBytes } from '../../platform/bytes.ts';
import type { Configuration } from '../conf/Configuration.ts';
import { copyBetween } from './copy.ts';
import { FileStatus } from './FileStatus.ts';
import { FileSystem } from './FileSystem.ts';
import { Path } from './Path.ts';

type Sources = Path | Path[] | FileStatus;
type Place<Where> = [File] | [FileSystem, Where];
type Choices = [deleteSource: boolean, Configuration] | [deleteSource: boolean, overwrite: boolean, Configuration];

/** Copying, deleting and listing, on any file system and on `java.io.File`. */
export class FileUtil {
  static {
    defineClass(this, 'org.apache.hadoop.fs.FileUtil');
  }

  /** The paths of the statuses. For null, the fallback path alone, or null. */
  static stat2Paths(statuses: FileStatus[] | null, fallback?: Path): Path[] | null {
    return statuses?.map((status) => status.getPath()) ?? (fallback ? [fallback] : null);
  }

  /** Copies files or directories. Each end is a FileSystem and a Path, or a local File. */
  static copy(...args: [...Place<Sources>, ...Place<Path>, ...Choices]): boolean {
    const rest: unknown[] = [...args];
    const local = FileSystem.getLocal(rest.pop() as Configuration).getRawFileSystem();
    const nextPlace = (): [FileSystem, Sources] => {
      const first = rest.shift();
      return first instanceof File
        ? [local, new Path(first.getAbsolutePath())]
        : [first as FileSystem, rest.shift() as Sources];
    };
    const [[from, sources], [to, target]] = [nextPlace(), nextPlace()];
    const [deleteSource, overwrite = true] = rest as boolean[];
    copyBetween(from, to, [
      deleteSource,
      overwrite,
      sources instanceof FileStatus ? sources.getPath() : sources,
      target as Path,
    ]);
    return true;
  }

  /** Deletes a file, or a directory with all in it. */
  static fullyDelete(file: File): boolean;
  static fullyDelete(fileSystem: FileSystem, path: Path): boolean;
  static fullyDelete(first: File | FileSystem, path?: Path): boolean {
    if (first instanceof FileSystem) return first.delete(path!, true);
    return FileUtil.fullyDeleteContents(first) && (first.delete() || !first.exists());
  }

  static fullyDeleteContents(directory: File): boolean {
    return (directory.listFiles() ?? []).map((child) => FileUtil.fullyDelete(child)).every(Boolean);
  }

  static listFiles(directory: File): File[] {
    const files = directory.listFiles();
    if (!files) throw new IOException(`Invalid directory or I/O error occurred for dir: ${directory.toString()}`);
    return files;
  }

  static list(directory: File): string[] {
    return FileUtil.listFiles(directory).map((file) => file.getName());
  }

  /** The bytes at and below a local path. */
  static getDU(file: File): bigint {
    return file.listFiles()?.reduce((total, child) => total + FileUtil.getDU(child), 0n) ?? file.length();
  }

  /** Writes a whole file: bytes, a text in UTF-8, or lines. */
  static write(fileSystem: FileSystem, path: Path, data: Uint8Array | string | Iterable<string>): FileSystem {
    const stream = fileSystem.create(path);
    if (data instanceof Uint8Array) stream.write(data);
    else stream.write(toBytes(typeof data === 'string' ? data : [...data].map((line) => `${line}\n`).join('')));
    stream.close();
    return fileSystem;
  }
}
