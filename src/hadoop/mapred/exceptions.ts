import { IOException } from '../../java/library/io/exceptions.ts';
import { ArrayList } from '../../java/library/util/ArrayList.ts';
import { defineClass } from '../../java/runtime/classes.ts';

/** The output folder exists. Hadoop never overwrites one. */
export class FileAlreadyExistsException extends IOException {
  static {
    defineClass(this, 'org.apache.hadoop.mapred.FileAlreadyExistsException');
  }
}

export class InvalidJobConfException extends IOException {
  static {
    defineClass(this, 'org.apache.hadoop.mapred.InvalidJobConfException');
  }
}

export class InvalidFileTypeException extends IOException {
  static {
    defineClass(this, 'org.apache.hadoop.mapred.InvalidFileTypeException');
  }
}

/** Each API has a subclass of its own. */
export abstract class InputProblems extends IOException {
  readonly #problems: IOException[];

  constructor(problems: Iterable<IOException>) {
    const all = [...problems];
    super(all.map((problem) => problem.getMessage()).join('\n'), all[0] ?? null);
    this.#problems = all;
  }

  getProblems(): ArrayList<IOException> {
    return new ArrayList(this.#problems);
  }
}

/** An input path is missing. */
export class InvalidInputException extends InputProblems {
  static {
    defineClass(this, 'org.apache.hadoop.mapred.InvalidInputException');
  }
}
