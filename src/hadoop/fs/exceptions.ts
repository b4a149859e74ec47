import { IOException } from '../../java/library/io/exceptions.ts';
import { defineClass } from '../../java/runtime/classes.ts';

export class FileAlreadyExistsException extends IOException {
  static {
    defineClass(this, 'org.apache.hadoop.fs.FileAlreadyExistsException');
  }
}

export class ParentNotDirectoryException extends IOException {
  static {
    defineClass(this, 'org.apache.hadoop.fs.ParentNotDirectoryException');
  }
}

export class UnsupportedFileSystemException extends IOException {
  static {
    defineClass(this, 'org.apache.hadoop.fs.UnsupportedFileSystemException');
  }
}

export class ClusterStorageCapacityExceededException extends IOException {
  static {
    defineClass(this, 'org.apache.hadoop.fs.ClusterStorageCapacityExceededException');
  }
}

export class ChecksumException extends IOException {
  static {
    defineClass(this, 'org.apache.hadoop.fs.ChecksumException');
  }

  readonly #position: bigint;

  constructor(message: string, position: bigint | number) {
    super(message);
    this.#position = BigInt(position);
  }

  getPos(): bigint {
    return this.#position;
  }
}

/** A failure that reads like a Unix tool's: `path': reason. */
export class PathIOException extends IOException {
  static {
    defineClass(this, 'org.apache.hadoop.fs.PathIOException');
  }

  readonly #path: string;
  readonly #reason: string;
  #target = '';
  #fullPath = '';

  constructor(path: string, reason = 'Input/output error') {
    super(reason);
    this.#path = path;
    this.#reason = reason;
  }

  setTargetPath(target: string): void {
    this.#target = ` to \`${target}'`;
  }

  withFullyQualifiedPath(fullPath: string): this {
    this.#fullPath = `: \`${fullPath}'`;
    return this;
  }

  override getMessage(): string {
    return `\`${this.#path}'${this.#target}: ${this.#reason}${this.#fullPath}`;
  }
}

export class PathNotFoundException extends PathIOException {
  static {
    defineClass(this, 'org.apache.hadoop.fs.PathNotFoundException');
  }

  constructor(path: string, reason = 'No such file or directory') {
    super(path, reason);
  }
}

export class PathExistsException extends PathIOException {
  static {
    defineClass(this, 'org.apache.hadoop.fs.PathExistsException');
  }

  constructor(path: string, reason = 'File exists') {
    super(path, reason);
  }
}

export class PathIsDirectoryException extends PathExistsException {
  static {
    defineClass(this, 'org.apache.hadoop.fs.PathIsDirectoryException');
  }

  constructor(path: string, reason = 'Is a directory') {
    super(path, reason);
  }
}

export class PathIsNotDirectoryException extends PathExistsException {
  static {
    defineClass(this, 'org.apache.hadoop.fs.PathIsNotDirectoryException');
  }

  constructor(path: string, reason = 'Is not a directory') {
    super(path, reason);
  }
}

export class PathIsNotEmptyDirectoryException extends PathExistsException {
  static {
    defineClass(this, 'org.apache.hadoop.fs.PathIsNotEmptyDirectoryException');
  }

  constructor(path: string, reason = 'Directory is not empty') {
    super(path, reason);
  }
}
