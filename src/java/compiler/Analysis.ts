import { attributeClass } from './attribute/classes.ts';
import { guardDepth } from './diagnostics/depth.ts';
import type { ClassSymbol } from './model/symbols.ts';
import { completionsAt, type Completions } from './query/completions.ts';
import { Compilation, type CompilationOptions } from './scope/Compilation.ts';
import type { SourceFile } from './source/SourceFile.ts';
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
    if (source?.declaration !== declaration) return;
    guardDepth(
      this.#compilation.options.log,
      source.outerScope.file.source,
      () => declaration,
      () => attributeClass(source),
    );
  }

  /** The file that declares a class; undefined for one that comes from a class file. */
  sourceOf({ internalName }: ClassSymbol): SourceFile | undefined {
    return this.#compilation.sourceClasses.get(internalName)?.outerScope.file.source;
  }

  /** What could be written at an offset of a unit whose classes have been attributed. */
  completionsAt(unit: CompilationUnit, offset: number): Completions {
    return completionsAt(
      this.#compilation.enter.files.find((file) => file.unit === unit)!,
      offset,
    );
  }
}
