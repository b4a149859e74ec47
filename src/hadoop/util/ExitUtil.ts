import { System } from '../../java/library/lang/System.ts';
import { defineClass } from '../../java/runtime/classes.ts';
import { stringOf } from '../../java/runtime/objects.ts';
import { logOf } from './log.ts';

const log = logOf('org.apache.hadoop.util.ExitUtil');

export class ExitUtil {
  static {
    defineClass(this, 'org.apache.hadoop.util.ExitUtil');
  }

  /** The reason is a message or an exception. */
  static terminate(status: number, reason: unknown = ''): never {
    if (status !== 0) log.info(`Exiting with status ${status}: ${stringOf(reason)}`);
    return System.exit(status);
  }
}
