import { runMain } from '../../java/launcher/runProgram.ts';
import { standardStreams } from '../../java/library/io/standardStreams.ts';
import { type Class, defineClass } from '../../java/runtime/classes.ts';
import { ProgramExit } from '../../platform/program.ts';

/** Lets one jar offer several programs, chosen by the first argument. */
export class ProgramDriver {
  static {
    defineClass(this, 'org.apache.hadoop.util.ProgramDriver');
  }

  readonly #programs = new Map<string, { type: Class; description: string }>();

  addClass(name: string, type: Class, description: string): void {
    this.#programs.set(name, { type, description });
  }

  /** Returns -1, after listing the programs, if the first argument names none. */
  run([name, ...args]: string[]): number {
    const program = this.#programs.get(name);
    if (program) {
      runMain(program.type, args);
      return 0;
    }
    const { out } = standardStreams();
    out.println(
      name === undefined
        ? 'An example program must be given as the first argument.'
        : `Unknown program '${name}' chosen.`,
    );
    out.println('Valid program names are:');
    for (const known of [...this.#programs.keys()].sort())
      out.println(`  ${known}: ${this.#programs.get(known)!.description}`);
    return -1;
  }

  driver(args: string[]): void {
    if (this.run(args) === -1) throw new ProgramExit(255);
  }
}
