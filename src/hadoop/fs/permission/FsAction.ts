import { accessSymbol } from '../../../hdfs/modes.ts';
import { constantsOf, Enum } from '../../../java/library/lang/Enum.ts';
import { defineClass } from '../../../java/runtime/classes.ts';

/** A set of read, write and execute rights. Its ordinal is its octal digit. */
export class FsAction extends Enum {
  static {
    defineClass(this, 'org.apache.hadoop.fs.permission.FsAction');
  }

  static readonly NONE = new FsAction('NONE');
  static readonly EXECUTE = new FsAction('EXECUTE');
  static readonly WRITE = new FsAction('WRITE');
  static readonly WRITE_EXECUTE = new FsAction('WRITE_EXECUTE');
  static readonly READ = new FsAction('READ');
  static readonly READ_EXECUTE = new FsAction('READ_EXECUTE');
  static readonly READ_WRITE = new FsAction('READ_WRITE');
  static readonly ALL = new FsAction('ALL');

  readonly SYMBOL = accessSymbol(this.ordinal());

  /** The action written like `r-x`, or null. */
  static getFsAction(symbol: string): FsAction | null {
    return constantsOf(FsAction).find((action) => action.SYMBOL === symbol) ?? null;
  }

  /** Whether this action includes all of the other. */
  implies(other: FsAction | null): boolean {
    return other !== null && this.and(other) === other;
  }

  and(other: FsAction): FsAction {
    return actionOf(this.ordinal() & other.ordinal());
  }

  or(other: FsAction): FsAction {
    return actionOf(this.ordinal() | other.ordinal());
  }

  not(): FsAction {
    return actionOf(~this.ordinal());
  }
}

/** The action in the lowest three bits. */
export const actionOf = (bits: number): FsAction => constantsOf(FsAction)[bits & 7];
