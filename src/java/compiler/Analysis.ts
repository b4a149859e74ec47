import { attributeClass } from './attribute/classes.ts';
import { Compilation, type CompilationOptions } from './scope/Compilation.ts';
import type { ClassDeclaration, CompilationUnit } from './syntax/tree.ts';

/** The front end after parsing: gives every declaration its symbol and every expression its type. */
export class Analysis {
  readonly #compilation: Compilation;

  constructor(options: CompilationOptions) {
    this.#compilation = new Compilation(options);
  }

  /** The units that were entered, and those that `findSource` has supplied since. */
  get units(): readonly CompilationUnit[] {
    return this.#compilation.enter.files.map(({ unit }) => unit);
  }

  /** Makes the symbols of all classes and their members. */
  enter(units: readonly CompilationUnit[]): void {
    this.#compilation.enter.enterUnits(units);
  }

  /** Attributes and checks a top-level class of an entered unit, with all that is inside it. */
  attribute(declaration: ClassDeclaration): void {
    const source = this.#compilation.sourceClasses.get(declaration.symbol.internalName);
    if (source?.declaration === declaration) attributeClass(source);
  }
}
