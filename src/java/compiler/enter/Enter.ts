import { enterAnnotations, validateAnnotations } from '../attribute/annotations.ts';
import type { ClassSymbol } from '../model/symbols.ts';
import type { ClassType } from '../model/types.ts';
import type { Compilation } from '../scope/Compilation.ts';
import { FileScope } from '../scope/FileScope.ts';
import type { Scope } from '../scope/Scope.ts';
import type { ClassDeclaration, CompilationUnit } from '../syntax/tree.ts';
import { declareLocalClass, declareTopLevelClass } from './declare.ts';
import { checkImports, resolveImports } from './imports.ts';
import { enterMembers } from './members.ts';
import type { SourceClass } from './SourceClass.ts';
import { resolveHeader, resolveHierarchy } from './supertypes.ts';

/**
 * Turns declarations into symbols. Classes may refer to one another in any order, so each goes through the steps
 * hierarchy, header, members and annotations, and one that is named by another joins the queues at once.
 */
export class Enter {
  readonly files: FileScope[] = [];
  readonly #importedFiles = new Set<FileScope>();
  readonly #awaitingHierarchy: SourceClass[] = [];
  readonly #awaitingHeader: SourceClass[] = [];
  readonly #awaitingMembers: SourceClass[] = [];
  readonly #namedByImports: SourceClass[] = [];
  readonly #awaitingImportChecks: FileScope[] = [];
  readonly #awaitingAnnotations: SourceClass[] = [];
  readonly #awaitingValidation: SourceClass[] = [];
  #importDepth = 0;
  #isBusy = false;

  constructor(private readonly compilation: Compilation) {}

  enterUnits(units: readonly CompilationUnit[]): void {
    const files = units.map((unit) => new FileScope(this.compilation, unit));
    for (const file of files) {
      this.files.push(file);
      this.compilation.sourcePackages.add(file.packageName);
      for (const declaration of file.unit.classes) {
        const source = declareTopLevelClass(file.scope, declaration);
        if (source) this.#admit(source);
      }
    }
    this.#drain();
    for (const file of files) this.#requireImports(file);
    this.#drain();
  }

  /** @param supertype What an anonymous class extends or implements. */
  enterLocalClass(scope: Scope, declaration: ClassDeclaration, supertype?: ClassType): SourceClass {
    const source = declareLocalClass(scope, declaration);
    this.#admit(source);
    if (supertype?.symbol.isInterface) source.interfaces = [supertype];
    else if (supertype) source.superclass = supertype;
    this.#drain();
    return source;
  }

  /** Starts entering a class that has just been named, if it is among the sources. */
  require({ internalName }: ClassSymbol): void {
    const source = this.compilation.sourceClasses.get(internalName);
    if (!source) return;
    // Its supertypes could lead back to the file whose imports are not yet in force.
    if (this.#importDepth > 0) this.#namedByImports.push(source);
    else this.requireSupertypes(source);
  }

  requireSupertypes(source: SourceClass): SourceClass {
    if (source.stage !== 'declared') return source;
    source.stage = 'entered';
    this.#requireImports(source.outerScope.file);
    if (source.declaration.name) resolveHierarchy(source);
    const { nesting, enclosingClass } = source.symbol.header;
    // A member class waits for the class around it, whose inherited members its own header may use.
    if (nesting === 'member') this.requireSupertypes(this.compilation.sourceClasses.get(enclosingClass!.internalName)!);
    this.#awaitingHeader.push(source);
    return source;
  }

  #admit(source: SourceClass): void {
    this.#awaitingHierarchy.push(source);
    for (const member of source.memberClasses) this.#admit(member);
  }

  #requireImports(file: FileScope): void {
    if (this.#importedFiles.has(file)) return;
    this.#importedFiles.add(file);
    this.#importDepth++;
    resolveImports(file);
    this.#importDepth--;
    this.#awaitingImportChecks.push(file);
  }

  #drain(): void {
    if (this.#isBusy) return;
    this.#isBusy = true;
    try {
      while (this.#step());
    } finally {
      this.#isBusy = false;
    }
  }

  #step(): boolean {
    return (
      takeNext(this.#awaitingHeader, (source) => this.#enterHeader(source)) ||
      takeNext(this.#awaitingMembers, enterMembers) ||
      takeNext(this.#namedByImports, (source) => this.requireSupertypes(source)) ||
      takeNext(this.#awaitingImportChecks, checkImports) ||
      takeNext(this.#awaitingHierarchy, (source) => this.requireSupertypes(source)) ||
      takeNext(this.#awaitingAnnotations, enterAnnotations) ||
      takeNext(this.#awaitingValidation, validateAnnotations)
    );
  }

  #enterHeader(source: SourceClass): void {
    resolveHeader(source);
    this.#awaitingMembers.push(source);
    this.#awaitingAnnotations.push(source);
    this.#awaitingValidation.push(source);
  }
}

function takeNext<Item>(queue: Item[], process: (item: Item) => unknown): boolean {
  const item = queue.shift();
  if (item) process(item);
  return item !== undefined;
}
