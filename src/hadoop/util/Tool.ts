import { defineInterface } from '../../java/runtime/classes.ts';
import { Configurable } from '../conf/Configurable.ts';

/** A driver that understands the generic options, such as `-D name=value`. Start it with `ToolRunner.run`. */
export abstract class Tool extends Configurable {
  static {
    defineInterface(this, 'org.apache.hadoop.util.Tool', { recognisedBy: ['run', 'getConf', 'setConf'] });
  }

  /** Gets the arguments that follow the generic options, and returns the exit status. */
  abstract run(args: string[]): number;
}
