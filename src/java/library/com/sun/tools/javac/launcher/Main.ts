import { runSourceFile } from '../../../../../../javac/runSourceFile.ts';
import { defineClass } from '../../../../../../runtime/classes.ts';

/** What `java Hello.java` starts. */
export class Main {
  static {
    defineClass(this, 'com.sun.tools.javac.launcher.Main');
  }

  static main([path, ...args]: string[]): number {
    return runSourceFile(path, args);
  }
}
