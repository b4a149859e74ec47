import { defineClass } from '../../../runtime/classes.ts';
import { IOException } from '../../io/exceptions.ts';
import { IllegalArgumentException } from '../../lang/exceptions.ts';

export class FileSystemException extends IOException {
  static {
    defineClass(this, 'java.nio.file.FileSystemException');
  }

  readonly #file: string;
  readonly #reason: string | null;

  constructor(file: string, other: string | null = null, reason: string | null = null) {
    super(`${file}${other === null ? '' : ` -> ${other}`}${reason === null ? '' : `: ${reason}`}`);
    this.#file = file;
    this.#reason = reason;
  }

  getFile(): string {
    return this.#file;
  }

  getReason(): string | null {
    return this.#reason;
  }
}

export class NoSuchFileException extends FileSystemException {
  static {
    defineClass(this, 'java.nio.file.NoSuchFileException');
  }
}

export class AccessDeniedException extends FileSystemException {
  static {
    defineClass(this, 'java.nio.file.AccessDeniedException');
  }
}

export class FileAlreadyExistsException extends FileSystemException {
  static {
    defineClass(this, 'java.nio.file.FileAlreadyExistsException');
  }
}

export class DirectoryNotEmptyException extends FileSystemException {
  static {
    defineClass(this, 'java.nio.file.DirectoryNotEmptyException');
  }
}

export class NotDirectoryException extends FileSystemException {
  static {
    defineClass(this, 'java.nio.file.NotDirectoryException');
  }
}

export class InvalidPathException extends IllegalArgumentException {
  static {
    defineClass(this, 'java.nio.file.InvalidPathException');
  }
}
