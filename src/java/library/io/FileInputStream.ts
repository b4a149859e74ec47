import { defineClass } from '../../runtime/classes.ts';
import { ContentInputStream, sourceOf } from './ContentInputStream.ts';
import type { File } from './File.ts';
import { disk, opening, pathOf } from './localFiles.ts';

/** Reads a file on the local disk. For HDFS, use `FileSystem.open`. */
export class FileInputStream extends ContentInputStream {
  static {
    defineClass(this, 'java.io.FileInputStream');
  }

  constructor(file: File | string) {
    super(sourceOf(opening(pathOf(file), disk.read)));
  }
}
