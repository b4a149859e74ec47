import type { Analysis } from '../compiler/Analysis.ts';
import { analysisOf } from '../compiler/compile.ts';
import { type Diagnostic, Log } from '../compiler/diagnostics/Log.ts';
import { checkFlow } from '../compiler/flow/checkFlow.ts';
import { Flag, has } from '../compiler/model/flags.ts';
import type { ClassSymbol } from '../compiler/model/symbols.ts';
import { parse } from '../compiler/parser/parse.ts';
import { SourceFile } from '../compiler/source/SourceFile.ts';
import type { CompilationUnit } from '../compiler/syntax/tree.ts';
import { type ClassName, classNameOf } from './classNames.ts';
import { applyEdits } from './edits.ts';
import type { Jar } from './Jar.ts';
import type { Library } from './Library.ts';
import type { Edit, Project } from './protocol.ts';
import { nodesIn } from './syntax.ts';

/** A project at one moment. All its declarations are entered at once, and a file's code when it is asked about. */
export class Snapshot {
  readonly analysis: Analysis;
  readonly #units = new Map<string, CompilationUnit>();
  readonly #syntaxLog = new Log();
  readonly #log = new Log();
  readonly #flowChecked = new Set<string>();
  #classNames?: ClassName[];

  constructor(
    readonly project: Project,
    readonly library: Library,
    private readonly jars: readonly Jar[],
  ) {
    for (const [path, text] of project.sources)
      this.#units.set(path, parse(new SourceFile(path, text), this.#syntaxLog));
    const classes = {
      findClass: (name: string) => jars.map((jar) => jar.findClass(name)).find(Boolean),
      hasPackage: (name: string) => jars.some(({ packageNames }) => packageNames.has(name)),
    };
    this.analysis = analysisOf({ index: library.index, hasHadoop: project.hasHadoop, classes }, this.#log);
    this.analysis.enter([...this.#units.values()]);
  }

  get paths(): string[] {
    return [...this.#units.keys()];
  }

  /** Every class that an import could name, Hadoop's included even where its jars are missing. */
  get classNames(): readonly ClassName[] {
    return (this.#classNames ??= [
      ...[...this.#units.values()].flatMap(({ classes }) => classes.flatMap(({ symbol }) => importableIn(symbol))),
      ...this.jars.flatMap(({ classNames }) => classNames),
      ...this.library.classNames,
    ]);
  }

  /** The attributed tree of a file. */
  unit(path: string): CompilationUnit {
    const unit = this.#units.get(path)!;
    for (const declaration of unit.classes) this.analysis.attribute(declaration);
    return unit;
  }

  /** As in javac, each phase speaks only if the one before found nothing; but here that holds for each file apart. */
  diagnostics(path: string): Diagnostic[] {
    const inFile = ({ diagnostics }: Log): Diagnostic[] => diagnostics.filter(({ source }) => source.path === path);
    const syntactic = inFile(this.#syntaxLog);
    if (syntactic.some(isError)) return syntactic;
    const unit = this.unit(path);
    if (!this.#flowChecked.has(path) && !inFile(this.#log).some(isError) && isResolved(unit)) {
      for (const declaration of unit.classes) checkFlow(declaration, this.#log, unit.source);
    }
    this.#flowChecked.add(path);
    return [...syntactic, ...inFile(this.#log)];
  }

  errors(path: string): Diagnostic[] {
    return this.diagnostics(path).filter(isError);
  }

  /** The project as it would be after some edits, by path. */
  edited(edits: Iterable<readonly [path: string, edits: readonly Edit[]]>): Snapshot {
    const sources = new Map(this.project.sources);
    for (const [path, inFile] of edits) sources.set(path, applyEdits(sources.get(path)!, inFile));
    return new Snapshot({ ...this.project, sources }, this.library, this.jars);
  }
}

const isError = ({ severity }: Diagnostic): boolean => severity === 'error';

/** A mistake in another file can leave calls here unresolved, with no error of their own. */
const isResolved = (unit: CompilationUnit): boolean =>
  nodesIn(unit).every((node) => !('args' in node) || node.invocation);

/** A class that could not be declared has no symbol. */
function importableIn(symbol: ClassSymbol | undefined): ClassName[] {
  if (!symbol || has(symbol, Flag.Private)) return [];
  const members = symbol.packageName ? [...symbol.header.memberClasses.values()] : [];
  return [classNameOf(symbol.internalName), ...members.flatMap(importableIn)];
}
