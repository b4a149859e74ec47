import { defineClass } from '../../runtime/classes.ts';
import { ContentOutputStream } from './ContentOutputStream.ts';
import { IOException } from './exceptions.ts';
import type { File } from './File.ts';
import { writeMany, writeOne } from './hooks.ts';
import { disk, onDisk, opening, pathOf, unsaved } from './localFiles.ts';

/** Writes a file on the local disk. For HDFS, use `FileSystem.create`. */
export class FileOutputStream extends ContentOutputStream {
  static {
    defineClass(this, 'java.io.FileOutputStream');
  }

  constructor(file: File | string, append = false) {
    const path = opening(pathOf(file), (absolute) => {
      disk[append ? 'append' : 'write'](absolute, []);
      return absolute;
    });
    super({
      append: (content) =>
        onDisk(
          () => disk.append(path, content),
          ({ message }) => {
            throw new IOException(message);
          },
        ),
    });
  }

  override [writeOne](byte: number): void {
    super[writeOne](byte);
    unsaved().add(this);
  }

  override [writeMany](bytes: Uint8Array, offset: number, length: number): void {
    super[writeMany](bytes, offset, length);
    unsaved().add(this);
  }
}
