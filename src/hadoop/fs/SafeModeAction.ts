import { Enum } from '../../java/library/lang/Enum.ts';
import { defineClass } from '../../java/runtime/classes.ts';

export class SafeModeAction extends Enum {
  static {
    defineClass(this, 'org.apache.hadoop.fs.SafeModeAction');
  }

  static readonly LEAVE = new SafeModeAction('LEAVE');
  static readonly ENTER = new SafeModeAction('ENTER');
  static readonly FORCE_EXIT = new SafeModeAction('FORCE_EXIT');
  static readonly GET = new SafeModeAction('GET');
}
