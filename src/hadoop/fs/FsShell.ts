import { loadPackage } from '../../java/launcher/packages.ts';
import { defineClass } from '../../java/runtime/classes.ts';
import { Configuration } from '../conf/Configuration.ts';
import { Configured } from '../conf/Configured.ts';
import { Tool } from '../util/Tool.ts';
import { ToolRunner } from '../util/ToolRunner.ts';
import type * as Shell from './shell/index.ts';

/** `hadoop fs`, as a tool that a program can run too. */
export class FsShell extends Configured {
  static {
    defineClass(this, 'org.apache.hadoop.fs.FsShell', [Tool]);
  }

  static main(args: string[]): number {
    return ToolRunner.run(new FsShell(), args);
  }

  /** Takes what follows `hadoop fs` on a command line, and returns the exit status. */
  run(args: string[]): number {
    // Every task loads this package, and hardly any needs the subcommands.
    const { runShell } = loadPackage('org.apache.hadoop.fs.shell') as typeof Shell;
    return runShell(args, this.getConf() ?? new Configuration());
  }

  close(): void {}
}
