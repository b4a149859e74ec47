import { defineInterface } from '../../java/runtime/classes.ts';
import type { Configuration } from './Configuration.ts';

/** Something that Hadoop hands the job's configuration to, right after making it. */
export abstract class Configurable {
  static {
    defineInterface(this, 'org.apache.hadoop.conf.Configurable', { recognisedBy: ['getConf', 'setConf'] });
  }

  abstract getConf(): Configuration | null;
  abstract setConf(conf: Configuration | null): void;
}
