// The newer, fluent ways to open and create a file.
import { type Future, FutureTask } from '../../java/library/util/concurrent/FutureTask.ts';
import { defineClass, defineInterface } from '../../java/runtime/classes.ts';
import type { FileSystem } from './FileSystem.ts';
import type { FSDataInputStream } from './FSDataInputStream.ts';
import type { FSDataOutputStream } from './FSDataOutputStream.ts';
import type { Path } from './Path.ts';
import type { FsPermission } from './permission/FsPermission.ts';

/** Its options are hints for object stores, which HDFS and the local disk ignore. */
export abstract class FSBuilder {
  static {
    defineInterface(this, 'org.apache.hadoop.fs.FSBuilder');
  }

  opt(): this {
    return this;
  }

  optLong(): this {
    return this;
  }

  optDouble(): this {
    return this;
  }
}

export class FutureDataInputStreamBuilder extends FSBuilder {
  static {
    defineInterface(this, 'org.apache.hadoop.fs.FutureDataInputStreamBuilder');
  }

  readonly #open: () => FSDataInputStream;

  constructor(fileSystem: FileSystem, path: Path) {
    super();
    this.#open = () => fileSystem.open(path);
  }

  withFileStatus(): this {
    return this;
  }

  build(): Future<FSDataInputStream> {
    const task = new FutureTask({ call: this.#open });
    task.run();
    return task;
  }
}

export class FSDataOutputStreamBuilder extends FSBuilder {
  static {
    defineClass(this, 'org.apache.hadoop.fs.FSDataOutputStreamBuilder');
  }

  readonly #fileSystem: FileSystem;
  readonly #path: Path;
  #permission: FsPermission | null = null;
  #replication: number;
  #blockSize: bigint | number;
  #overwrites = true;
  #makesParents = false;
  #appends = false;

  constructor(fileSystem: FileSystem, path: Path) {
    super();
    this.#fileSystem = fileSystem;
    this.#path = path;
    this.#replication = fileSystem.getDefaultReplication();
    this.#blockSize = fileSystem.getDefaultBlockSize();
  }

  permission(permission: FsPermission): this {
    this.#permission = permission;
    return this;
  }

  replication(replication: number): this {
    this.#replication = replication;
    return this;
  }

  blockSize(blockSize: bigint | number): this {
    this.#blockSize = blockSize;
    return this;
  }

  bufferSize(): this {
    return this;
  }

  overwrite(overwrites: boolean): this {
    this.#overwrites = overwrites;
    return this;
  }

  recursive(): this {
    this.#makesParents = true;
    return this;
  }

  create(): this {
    this.#appends = false;
    return this;
  }

  append(): this {
    this.#appends = true;
    return this;
  }

  build(): FSDataOutputStream {
    if (this.#appends) return this.#fileSystem.append(this.#path);
    const method = this.#makesParents ? 'create' : 'createNonRecursive';
    return this.#fileSystem[method](
      this.#path,
      this.#permission,
      this.#overwrites,
      0,
      this.#replication,
      this.#blockSize,
    );
  }
}
