import type { Progressable } from '../util/Progressable.ts';
import { CreateFlag } from './CreateFlag.ts';
import type { FileSystem } from './FileSystem.ts';
import { FsPermission } from './permission/FsPermission.ts';

type Layout = [bufferSize: number, replication: number, blockSize: bigint | number];
type Progress = Progressable | null;

/** What may follow the path in `FileSystem.create`. */
export type CreateArguments =
  | [progress?: Progress]
  | [replication: number, progress?: Progress]
  | [overwrite: boolean, bufferSize?: number, progress?: Progress]
  | [overwrite: boolean, ...Layout, progress?: Progress]
  | [permission: FsPermission | null, overwrite: boolean | Iterable<CreateFlag>, ...Layout, progress?: Progress];

export interface Creation {
  /** Before the umask. */
  readonly mode: number;
  readonly overwrite: boolean;
  /** Whether a file that exists is opened at its end instead. */
  readonly appends: boolean;
  readonly replication: number;
  readonly blockSize: number;
  readonly progress?: Progressable;
}

/** Tells the overloads of `create` apart by the types of their arguments. */
export function creationOf(fileSystem: FileSystem, args: CreateArguments): Creation {
  const values: unknown[] = args;
  const flags =
    values.length > 4 && typeof values[1] === 'object' ? [...(values[1] as Iterable<CreateFlag>)] : undefined;
  const overwrite = flags?.includes(CreateFlag.OVERWRITE) ?? values.find((value) => typeof value === 'boolean');
  const numbers = values.filter((value) => typeof value === 'number' || typeof value === 'bigint');
  const [replication, blockSize] = overwrite === undefined ? numbers : numbers.slice(1);
  const last = values.at(-1);
  return {
    mode: values[0] instanceof FsPermission ? values[0].toShort() : 0o666,
    overwrite: overwrite ?? true,
    appends: flags?.includes(CreateFlag.APPEND) ?? false,
    replication: Number(replication ?? fileSystem.getDefaultReplication()),
    blockSize: Number(blockSize ?? fileSystem.getDefaultBlockSize()),
    progress: typeof last === 'object' && last !== null ? (last as Progressable) : undefined,
  };
}
