import { defineClass } from '../../java/runtime/classes.ts';
import { Configurable } from './Configurable.ts';
import type { Configuration } from './Configuration.ts';

/** A base class that keeps a configuration. A `Tool` usually extends it. */
export class Configured extends Configurable {
  static {
    defineClass(this, 'org.apache.hadoop.conf.Configured');
  }

  #conf: Configuration | null;

  constructor(conf: Configuration | null = null) {
    super();
    this.#conf = conf;
  }

  /** Null until one has been set, as `ToolRunner.run` does. */
  getConf(): Configuration {
    return this.#conf!;
  }

  setConf(conf: Configuration | null): void {
    this.#conf = conf;
  }
}
