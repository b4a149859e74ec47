import { ClassTable, type ClassSource } from '../classes/ClassTable.ts';
import type { Log } from '../diagnostics/Log.ts';
import { Enter } from '../enter/Enter.ts';
import type { SourceClass } from '../enter/SourceClass.ts';
import { library } from '../model/library.ts';
import type { ClassSymbol } from '../model/symbols.ts';
import { parse } from '../parser/parse.ts';
import type { SourceFile } from '../source/SourceFile.ts';

export interface CompilationOptions {
  readonly log: Log;
  /** The JDK and Hadoop. It must have the same classes in every compilation, because their symbols are shared. */
  readonly library: ClassSource;
  /** Whether a package of the library is on the class path. */
  readonly seesPackage: (name: string) => boolean;
  readonly classPath?: ClassSource;
  /** Lets a public class live in a file of another name. */
  readonly allowsAnyFileName?: boolean;
  /** Finds the file of a class that the sources use but that was not given to the compiler. */
  readonly findSource?: (internalName: string) => SourceFile | undefined;
}

/** Diagnostics that have been held back. */
export type Held = ((log: Log) => void)[];

/** What all the files of one compilation share: the classes that exist, and the way to the log. */
export class Compilation {
  readonly enter = new Enter(this);
  readonly sourceClasses = new Map<string, SourceClass>();
  readonly sourcePackages = new Set<string>();
  readonly #classPath: ClassTable;
  readonly #found = new Map<string, ClassSymbol | undefined>();
  #held?: Held;

  constructor(readonly options: CompilationOptions) {
    library.source = options.library;
    this.#classPath = new ClassTable(options.classPath, (name) => this.#find(name) ?? library.find(name));
  }

  /** A class that is not nested in another. */
  findClass(packageName: string, name: string): ClassSymbol | undefined {
    const symbol = this.#find(packageName ? `${packageName.replaceAll('.', '/')}/${name}` : name);
    return symbol?.header.nesting === 'top' ? symbol : undefined;
  }

  hasPackage(name: string): boolean {
    const { library: index, seesPackage, classPath } = this.options;
    return (
      this.sourcePackages.has(name) || (index.hasPackage(name) && seesPackage(name)) || !!classPath?.hasPackage(name)
    );
  }

  report(entry: Held[number]): void {
    if (this.#held) this.#held.push(entry);
    else entry(this.options.log);
  }

  /** Keeps the diagnostics of some work in `held`; with no list, they go straight to the log. */
  holding<Result>(held: Held | undefined, work: () => Result): Result {
    const outer = this.#held;
    this.#held = held;
    try {
      return work();
    } finally {
      this.#held = outer;
    }
  }

  release(held: Held): void {
    for (const entry of held.splice(0)) this.report(entry);
  }

  #find(internalName: string): ClassSymbol | undefined {
    const declared = this.sourceClasses.get(internalName);
    if (declared) return declared.symbol;
    if (!this.#found.has(internalName)) {
      this.#found.set(internalName, undefined);
      this.#found.set(
        internalName,
        this.#inLibrary(internalName) ?? this.#inSourcePath(internalName) ?? this.#classPath.find(internalName),
      );
    }
    return this.#found.get(internalName);
  }

  #inLibrary(internalName: string): ClassSymbol | undefined {
    const symbol = library.find(internalName);
    return symbol && this.options.seesPackage(symbol.packageName) ? symbol : undefined;
  }

  #inSourcePath(internalName: string): ClassSymbol | undefined {
    const source = this.options.findSource?.(internalName);
    if (!source || this.enter.files.some((file) => file.source.path === source.path)) return undefined;
    this.holding(undefined, () => this.enter.enterUnits([parse(source, this.options.log)]));
    return this.sourceClasses.get(internalName)?.symbol;
  }
}
