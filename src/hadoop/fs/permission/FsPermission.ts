import { modeSymbol, STICKY } from '../../../hdfs/modes.ts';
import type { DataInput } from '../../../java/library/io/DataInput.ts';
import type { DataOutput } from '../../../java/library/io/DataOutput.ts';
import { Serializable } from '../../../java/library/io/interfaces.ts';
import { IllegalArgumentException } from '../../../java/library/lang/exceptions.ts';
import { defineClass } from '../../../java/runtime/classes.ts';
import type { Configuration } from '../../conf/Configuration.ts';
import { Writable } from '../../io/Writable.ts';
import { logOf } from '../../util/log.ts';
import { actionOf, FsAction } from './FsAction.ts';
import { parseOctalMode, parseSymbolicMode } from './modeChange.ts';

/** What a file's owner, its group and everybody else may do. Write a number in octal: `0755`, not `755`. */
export class FsPermission extends Writable {
  static {
    defineClass(this, 'org.apache.hadoop.fs.permission.FsPermission', [Serializable]);
  }

  static readonly UMASK_LABEL = 'fs.permissions.umask-mode';
  static readonly DEFAULT_UMASK = 0o022;
  static readonly MAX_PERMISSION_LENGTH = 10;

  #mode: number;

  constructor(mode?: number | string | FsPermission);
  constructor(user: FsAction, group: FsAction, other: FsAction, sticky?: boolean);
  constructor(
    first: number | string | FsPermission | FsAction = 0,
    group?: FsAction,
    other?: FsAction,
    sticky = false,
  ) {
    super();
    if (first instanceof FsAction) {
      this.#mode = (sticky ? STICKY : 0) | (first.ordinal() << 6) | (group!.ordinal() << 3) | other!.ordinal();
    } else if (first instanceof FsPermission) this.#mode = first.#mode;
    else this.#mode = (typeof first === 'string' ? parseMode(first) : first) & 0o1777;
  }

  static createImmutable(mode: number): FsPermission {
    return new FsPermission(mode);
  }

  static getDefault(): FsPermission {
    return new FsPermission(0o777);
  }

  static getDirDefault(): FsPermission {
    return new FsPermission(0o777);
  }

  static getFileDefault(): FsPermission {
    return new FsPermission(0o666);
  }

  /** Reads the ten characters that `ls` shows, such as `-rw-r--r--`. */
  static override valueOf(symbol: string): FsPermission {
    if (symbol.length !== 10) throw new IllegalArgumentException(`length != 10(unixSymbolicPermission=${symbol})`);
    const digits = symbol.slice(1).replaceAll(/./g, (letter) => ('-TS'.includes(letter) ? '0' : '1'));
    return new FsPermission(parseInt(digits, 2) | (/t$/i.test(symbol) ? STICKY : 0));
  }

  /** The rights that new files and directories do not get. */
  static getUMask(configuration: Configuration | null): FsPermission {
    const text = configuration?.get(FsPermission.UMASK_LABEL) ?? null;
    if (text === null) return new FsPermission(FsPermission.DEFAULT_UMASK);
    const octal = parseOctalMode(text);
    if (octal !== undefined && octal < STICKY) return new FsPermission(octal);
    const allowed = parseSymbolicMode(text, '[rwx]*')?.(0, false);
    if (allowed !== undefined) return new FsPermission(~allowed & 0o777);
    const complaint = `Unable to parse configuration ${FsPermission.UMASK_LABEL} with value ${text} as octal or symbolic umask.`;
    logOf('org.apache.hadoop.fs.permission.FsPermission').warn(complaint);
    throw new IllegalArgumentException(complaint);
  }

  static setUMask(configuration: Configuration, umask: FsPermission): void {
    configuration.set(FsPermission.UMASK_LABEL, umask.#mode.toString(8).padStart(3, '0'));
  }

  static read(input: DataInput): FsPermission {
    return new FsPermission(input.readShort());
  }

  getUserAction(): FsAction {
    return actionOf(this.#mode >> 6);
  }

  getGroupAction(): FsAction {
    return actionOf(this.#mode >> 3);
  }

  getOtherAction(): FsAction {
    return actionOf(this.#mode);
  }

  getStickyBit(): boolean {
    return (this.#mode & STICKY) !== 0;
  }

  applyUMask(umask: FsPermission): FsPermission {
    return new FsPermission(this.#mode & 0o777 & ~umask.#mode);
  }

  fromShort(mode: number): void {
    this.#mode = mode & 0o1777;
  }

  toShort(): number {
    return this.#mode;
  }

  toExtendedShort(): number {
    return this.#mode;
  }

  /** The number whose decimal digits are the mode's octal ones, such as 755. */
  toOctal(): number {
    return Number(this.#mode.toString(8));
  }

  write(output: DataOutput): void {
    output.writeShort(this.#mode);
  }

  readFields(input: DataInput): void {
    this.fromShort(input.readShort());
  }

  equals(other: unknown): boolean {
    return other instanceof FsPermission && other.#mode === this.#mode;
  }

  hashCode(): number {
    return this.#mode;
  }

  override toString(): string {
    return modeSymbol(this.#mode);
  }
}

function parseMode(text: string): number {
  const mode = parseOctalMode(text) ?? parseSymbolicMode(text, '[rwxt]*')?.(0, false);
  if (mode === undefined) throw new IllegalArgumentException(text);
  return mode;
}
