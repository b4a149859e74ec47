import { currentProgram } from '../../../../../../platform/program.ts';
import { splitClassPath } from '../../../../../javac/classPathEntries.ts';
import { javac } from '../../../../../javac/javac.ts';
import { defineClass } from '../../../../../runtime/classes.ts';

/** The Java compiler. */
export class Main {
  static {
    defineClass(this, 'com.sun.tools.javac.Main');
  }

  static main(args: string[]): number {
    return Main.compile(args);
  }

  /** Compiles as the `javac` command would, and returns its exit status. */
  static compile(args: string[]): number {
    const { properties, classPath } = currentProgram();
    const inherited = properties['env.class.path'];
    // Started as `hadoop com.sun.tools.javac.Main`, it compiles against the class path that it runs with.
    return javac(args, inherited === undefined ? classPath : splitClassPath(inherited));
  }
}
