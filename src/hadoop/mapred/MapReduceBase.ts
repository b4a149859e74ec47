import { Closeable } from '../../java/library/io/interfaces.ts';
import { defineClass } from '../../java/runtime/classes.ts';
import { JobConfigurable } from './interfaces.ts';
import type { JobConf } from './JobConf.ts';

/** Supplies the two methods that most mappers and reducers of the old API have no use for. */
export class MapReduceBase extends JobConfigurable {
  static {
    defineClass(this, 'org.apache.hadoop.mapred.MapReduceBase', [Closeable]);
  }

  /** Called once, before the first record. */
  configure(_job: JobConf): void {}

  /** Called once, after the last record. */
  close(): void {}
}
