import { DiskError } from '../disk/DiskService.ts';
import { ALL_MODE_BITS, DEFAULT_UMASK, READ, WRITE } from '../disk/modes.ts';
import { resolvePath } from '../disk/paths.ts';
import { currentProgram } from '../platform/program.ts';
import { RemoteError } from '../platform/remote.ts';
import {
  type Attributes,
  bytesAt,
  type FileNode,
  type NodeOperations,
  type Runtime,
  type StreamOperations,
} from './emscripten.ts';
import { LIBRARY_ROOT } from './StandardLibrary.ts';
import { STANDARD_PATHS, standardStream } from './standardStreams.ts';
import { type FileStatus, labVolume, type Volume } from './Volume.ts';

const KIND_BITS = { file: 0o100000, directory: 0o040000, device: 0o020000 };
const DEVICE: FileStatus = { kind: 'file', size: 0, mode: 0o666, modified: 0 };
const BLOCK_BYTES = 512;
const SEEK_CURRENT = 1;
const SEEK_END = 2;

/** The file system of one run of Python: the lab's disk, the standard library and the three streams. */
export class LabFiles {
  readonly #devices: Map<string, StreamOperations>;
  /** Emscripten sets the mode of a new file in a step of its own, where the umask must apply. */
  readonly #justCreated = new Set<FileNode>();

  constructor(
    private readonly runtime: Runtime,
    private readonly library: Volume,
    terminals: readonly boolean[],
  ) {
    const deviceOf = (descriptor: number): StreamOperations =>
      this.#withErrno(standardStream(descriptor, terminals[descriptor]));
    this.#devices = new Map(STANDARD_PATHS.map((path, descriptor) => [path, deviceOf(descriptor)]));
  }

  /** Replaces all that the run before had mounted and opened. */
  mount(): void {
    const { FS } = this.runtime;
    FS.root = null;
    FS.streams = [];
    FS.nameTable.fill(undefined);
    // The disk knows the user, and decides.
    FS.ignorePermissions = true;
    FS.mount({ mount: () => this.#newNode(null, '/', KIND_BITS.directory) }, {}, '/');
    FS.currentPath = currentProgram().directory;
    STANDARD_PATHS.forEach((path, descriptor) => FS.open(path, descriptor === 0 ? 'r' : 'w'));
  }

  readonly #nodeOperations = this.#withErrno<NodeOperations>({
    getattr: (node) => attributesOf(node, this.#statusAt(this.#pathOf(node))),

    setattr: (node, { mode, size, mtime }) => {
      const path = this.#pathOf(node);
      const volume = this.#volumeAt(path);
      const umask = this.#justCreated.delete(node) ? (currentProgram().umask ?? DEFAULT_UMASK) : 0;
      if (mode !== undefined) volume.change(path, { mode: mode & ALL_MODE_BITS & ~umask });
      if (size !== undefined) volume.resize(path, size);
      if (typeof mtime === 'number') volume.change(path, { modified: mtime });
    },

    lookup: (parent, name) => {
      const path = this.#pathOf(parent, name);
      const device = this.#devices.get(path);
      return this.#newNode(parent, name, KIND_BITS[device ? 'device' : this.#statusAt(path).kind], device);
    },

    mknod: (parent, name, mode) => {
      const path = this.#pathOf(parent, name);
      const isDirectory = this.runtime.FS.isDir(mode);
      if (isDirectory) this.#volumeAt(path).makeDirectory(path);
      else this.#volumeAt(path).create(path);
      const node = this.#newNode(parent, name, isDirectory ? KIND_BITS.directory : KIND_BITS.file);
      if (!isDirectory) this.#justCreated.add(node);
      return node;
    },

    rename: (node, parent, name) => {
      const [from, to] = [this.#pathOf(node), this.#pathOf(parent, name)];
      const volume = this.#volumeAt(from);
      if (volume !== this.#volumeAt(to)) throw new DiskError('EACCES');
      const replaced = volume.status(to) && this.runtime.FS.lookupNode(parent, name);
      volume.rename(from, to);
      if (replaced) this.runtime.FS.destroyNode(replaced);
      node.name = name;
    },

    unlink: (parent, name) => this.#remove(this.#pathOf(parent, name)),
    rmdir: (parent, name) => this.#remove(this.#pathOf(parent, name)),

    readdir: (node) => {
      const path = this.#pathOf(node);
      return ['.', '..', ...this.#volumeAt(path).names(path)];
    },
  });

  readonly #fileOperations = this.#withErrno<StreamOperations>({
    open: ({ node, isRead, isWrite }) => {
      const path = this.#pathOf(node);
      const access = (isRead ? READ : 0) | (isWrite ? WRITE : 0);
      if (!this.#volumeAt(path).permits(path, access)) throw new DiskError('EACCES');
    },

    read: ({ node }, memory, address, length, position) => {
      const path = this.#pathOf(node);
      const bytes = this.#volumeAt(path).read(path, position, length);
      bytesAt(memory, address, length).set(bytes);
      return bytes.length;
    },

    write: ({ node }, memory, address, length, position) => {
      const path = this.#pathOf(node);
      this.#volumeAt(path).write(path, position, bytesAt(memory, address, length));
      return length;
    },

    llseek: ({ node, position }, offset, whence) => {
      const origin =
        whence === SEEK_END ? this.#statusAt(this.#pathOf(node)).size : whence === SEEK_CURRENT ? position : 0;
      if (origin + offset < 0) throw new DiskError('EINVAL');
      return origin + offset;
    },
  });

  #newNode(parent: FileNode | null, name: string, kindBits: number, device?: StreamOperations): FileNode {
    const node = this.runtime.FS.createNode(parent, name, kindBits);
    node.node_ops = this.#nodeOperations;
    node.stream_ops = device ?? this.#fileOperations;
    return node;
  }

  #pathOf(node: FileNode, child = ''): string {
    return resolvePath(this.runtime.FS.getPath(node), child);
  }

  #volumeAt(path: string): Volume {
    return `${path}/`.startsWith(`${LIBRARY_ROOT}/`) ? this.library : labVolume;
  }

  #statusAt(path: string): FileStatus {
    const status = this.#devices.has(path) ? DEVICE : this.#volumeAt(path).status(path);
    if (!status) throw new DiskError('ENOENT');
    return status;
  }

  #remove(path: string): void {
    this.#volumeAt(path).remove(path);
  }

  /** Turns the lab's refusals into the errors that Emscripten hands to C. */
  #withErrno<Operations extends object>(operations: Operations): Operations {
    const guard =
      (operation: (...args: unknown[]) => unknown) =>
      (...args: unknown[]): unknown => {
        try {
          return operation(...args);
        } catch (error) {
          const { FS, ERRNO_CODES } = this.runtime;
          throw error instanceof RemoteError ? new FS.ErrnoError(ERRNO_CODES[error.kind] ?? ERRNO_CODES.EIO) : error;
        }
      };
    const guarded = Object.entries(operations).map(([name, operation]) => [name, guard(operation)]);
    return Object.fromEntries(guarded) as Operations;
  }
}

function attributesOf(node: FileNode, { size, mode, modified }: FileStatus): Attributes {
  const time = new Date(modified);
  return {
    dev: 1,
    ino: node.id,
    mode: (node.mode & ~ALL_MODE_BITS) | mode,
    nlink: 1,
    uid: 0,
    gid: 0,
    rdev: 0,
    size,
    blocks: Math.ceil(size / BLOCK_BYTES),
    atime: time,
    mtime: time,
    ctime: time,
  };
}
