import { defineClass } from '../../../../../runtime/classes.ts';
import { stringOf } from '../../../../../runtime/objects.ts';
import { FileNotFoundException, IOException } from '../../../../io/exceptions.ts';
import { File } from '../../../../io/File.ts';
import { FileOutputStream } from '../../../../io/FileOutputStream.ts';
import type { InputStream } from '../../../../io/InputStream.ts';
import { IllegalArgumentException } from '../../../../lang/exceptions.ts';
import { Charset, type CharsetChoice, decodeText, encodeText } from '../../../../nio/charset/Charset.ts';
import { Files } from '../../../../nio/file/Files.ts';
import type { List } from '../../../../util/List.ts';
import { IOUtils } from './IOUtils.ts';

/** A charset, whether to append, or both. */
type WriteOptions = (CharsetChoice | boolean | null)[];

/** Apache Commons' helpers for the local disk. */
export class FileUtils {
  static {
    defineClass(this, 'org.apache.commons.io.FileUtils');
  }

  static readFileToByteArray(file: File): Uint8Array {
    return Files.readAllBytes(file.toPath());
  }

  static readFileToString(file: File, charset?: CharsetChoice | null): string {
    return decodeText(FileUtils.readFileToByteArray(file), charset ?? undefined);
  }

  static readLines(file: File, charset?: CharsetChoice): List<string> {
    return IOUtils.readLines(Files.newInputStream(file.toPath()), charset);
  }

  /** Makes any missing folders, as all the writing methods do. */
  static openOutputStream(file: File, append = false): FileOutputStream {
    file.getParentFile()?.mkdirs();
    return new FileOutputStream(file, append);
  }

  static writeByteArrayToFile(file: File, bytes: Uint8Array, append = false): void {
    const out = FileUtils.openOutputStream(file, append);
    out.write(bytes);
    out.close();
  }

  static writeStringToFile(file: File, text: string, ...options: WriteOptions): void {
    const charset = options.find((option) => typeof option === 'string' || option instanceof Charset);
    FileUtils.writeByteArrayToFile(file, encodeText(text, charset), options.includes(true));
  }

  static write(file: File, text: unknown, ...options: WriteOptions): void {
    FileUtils.writeStringToFile(file, stringOf(text), ...options);
  }

  /** A string before the lines names a charset, and one after them ends each line. */
  static writeLines(file: File, ...given: (string | Iterable<unknown> | boolean | null)[]): void {
    const at = given.findIndex((each) => typeof each === 'object' && each !== null);
    const ending = given.slice(at).find((each) => typeof each === 'string') ?? '\n';
    const text = Array.from(given[at] as Iterable<unknown>, (line) => stringOf(line ?? '') + ending).join('');
    FileUtils.writeStringToFile(file, text, at > 0 ? (given[0] as string) : null, given.includes(true));
  }

  static copyInputStreamToFile(source: InputStream, target: File): void {
    FileUtils.writeByteArrayToFile(target, source.readAllBytes());
    source.close();
  }

  static copyFile(source: File, target: File): void {
    FileUtils.writeByteArrayToFile(target, FileUtils.readFileToByteArray(source));
  }

  static copyDirectory(source: File, target: File): void {
    const children = childrenOf(source);
    FileUtils.forceMkdir(target);
    for (const child of children)
      FileUtils[child.isDirectory() ? 'copyDirectory' : 'copyFile'](child, new File(target, child.getName()));
  }

  static forceMkdir(folder: File): void {
    if (!folder.mkdirs() && !folder.isDirectory())
      throw new IOException(`Cannot create directory '${folder.getPath()}'.`);
  }

  static cleanDirectory(folder: File): void {
    for (const child of childrenOf(folder)) FileUtils.forceDelete(child);
  }

  static deleteDirectory(folder: File): void {
    if (!folder.exists()) return;
    FileUtils.cleanDirectory(folder);
    Files.delete(folder.toPath());
  }

  static forceDelete(file: File): void {
    if (!file.exists()) throw new FileNotFoundException(`File does not exist: ${file.getPath()}`);
    if (file.isDirectory()) FileUtils.cleanDirectory(file);
    Files.delete(file.toPath());
  }

  static deleteQuietly(file: File | null): boolean {
    for (const child of file?.listFiles() ?? []) FileUtils.deleteQuietly(child);
    return file?.delete() ?? false;
  }
}

function childrenOf(folder: File): File[] {
  const children = folder.listFiles();
  if (!children) throw new IllegalArgumentException(`Parameter 'directory' is not a directory: '${folder.getPath()}'`);
  return children;
}
