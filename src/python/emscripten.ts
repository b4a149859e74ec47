// The parts of Emscripten's interface that we use. A number that stands for a pointer is called an address.

export interface FileNode {
  readonly id: number;
  name: string;
  mode: number;
  node_ops: NodeOperations;
  stream_ops: StreamOperations;
}

export interface OpenFile {
  readonly node: FileNode;
  readonly position: number;
  readonly isRead: boolean;
  readonly isWrite: boolean;
  seekable: boolean;
  tty?: { readonly ops: object };
}

export interface Attributes extends Record<'dev' | 'ino' | 'mode' | 'nlink' | 'uid' | 'gid' | 'rdev', number> {
  readonly size: number;
  readonly blocks: number;
  readonly atime: Date;
  readonly mtime: Date;
  readonly ctime: Date;
}

export interface NodeOperations {
  getattr(node: FileNode): Attributes;
  setattr(node: FileNode, changes: { mode?: number; size?: number; mtime?: number | null }): void;
  lookup(parent: FileNode, name: string): FileNode;
  mknod(parent: FileNode, name: string, mode: number): FileNode;
  rename(node: FileNode, parent: FileNode, name: string): void;
  unlink(parent: FileNode, name: string): void;
  rmdir(parent: FileNode, name: string): void;
  readdir(node: FileNode): string[];
}

export interface StreamOperations {
  open(file: OpenFile): void;
  /** Returns the number of bytes that it put at `address`. */
  read(file: OpenFile, memory: Int8Array, address: number, length: number, position: number): number;
  write(file: OpenFile, memory: Int8Array, address: number, length: number, position: number): number;
  llseek?(file: OpenFile, offset: number, whence: number): number;
}

export interface FileSystem {
  readonly ErrnoError: new (code: number) => object;
  root: FileNode | null;
  streams: unknown[];
  nameTable: unknown[];
  currentPath: string;
  ignorePermissions: boolean;
  mount(type: { mount(): FileNode }, options: object, path: string): void;
  createNode(parent: FileNode | null, name: string, mode: number): FileNode;
  destroyNode(node: FileNode): void;
  lookupNode(parent: FileNode, name: string): FileNode;
  getPath(node: FileNode): string;
  isDir(mode: number): boolean;
  open(path: string, mode: 'r' | 'w'): OpenFile;
}

export type Imports = Record<string, Record<string, (...args: never[]) => unknown>>;

/** What the glue is given. It adds the members of `Runtime` to the same object. */
export interface Settings {
  readonly noInitialRun: true;
  readonly noExitRuntime: true;
  /** Pyodide's own part of the glue expects this to be there. */
  readonly API: object;
  instantiateWasm(imports: Imports, receive: (instance: object, module: object) => void): void;
}

export interface Runtime {
  readonly FS: FileSystem;
  readonly ERRNO_CODES: Readonly<Record<string, number>>;
  /** Thrown by C's `exit`. */
  readonly ExitStatus: new () => { readonly status: number };
  readonly HEAPU8: Uint8Array;
  readonly HEAPU32: Uint32Array;
  stackSave(): number;
  stackRestore(address: number): void;
  stringToNewUTF8(text: string): number;
  stringToUTF8(text: string, address: number, room: number): void;
  _malloc(size: number): number;
  _sbrk(increment: number): number;
  _clearenv(): void;
  _putenv(address: number): void;
  _fflush(file: number): void;
  _Py_BytesMain(count: number, address: number): number;
}

export const bytesAt = (memory: Int8Array, address: number, length: number): Uint8Array =>
  new Uint8Array(memory.buffer, address, length);
