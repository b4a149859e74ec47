import { Enum } from '../../java/library/lang/Enum.ts';
import { defineClass } from '../../java/runtime/classes.ts';

/** What `create` should do about a file that exists. */
export class CreateFlag extends Enum {
  static {
    defineClass(this, 'org.apache.hadoop.fs.CreateFlag');
  }

  static readonly CREATE = new CreateFlag('CREATE');
  static readonly OVERWRITE = new CreateFlag('OVERWRITE');
  static readonly APPEND = new CreateFlag('APPEND');
  static readonly SYNC_BLOCK = new CreateFlag('SYNC_BLOCK');
  static readonly LAZY_PERSIST = new CreateFlag('LAZY_PERSIST');
  static readonly NEW_BLOCK = new CreateFlag('NEW_BLOCK');
}
