import { Flag, has } from '../model/flags.ts';
import { objectType } from '../model/library.ts';
import { ClassSymbol, plainHeader, type Member, type VariableSymbol } from '../model/symbols.ts';
import type { SourceFile } from '../source/SourceFile.ts';
import type { CompilationUnit, Expression } from '../syntax/tree.ts';
import { accessDenied, isClassAccessible } from './access.ts';
import type { Compilation } from './Compilation.ts';
import { findField, findMemberClass, type Meaning } from './lookup.ts';
import { ambiguous } from './problems.ts';
import type { Scope } from './Scope.ts';

/** The names that one source file can use without qualification: its imports and its package. */
export class FileScope {
  readonly source: SourceFile;
  readonly packageName: string;
  /** The scope outside all classes. */
  readonly scope: Scope;
  /** By simple name; more than one is a mistake. */
  readonly importedClasses = new Map<string, ClassSymbol[]>();
  readonly importedPackages = new Set(['java.lang']);
  /** The classes whose member classes are imported on demand. */
  readonly openedClasses = new Set<ClassSymbol>();
  /** The classes whose static members are imported, by the name that is imported; `*` for all. */
  readonly staticImports = new Map<string, ClassSymbol[]>();
  readonly #regions: { start: number; end: number; scope: Scope }[] = [];
  readonly #classes = new Map<string, Meaning<ClassSymbol>>();

  constructor(
    readonly compilation: Compilation,
    readonly unit: CompilationUnit,
  ) {
    this.source = unit.source;
    this.packageName = unit.packageDeclaration ? dottedName(unit.packageDeclaration.name) : '';
    this.scope = { file: this, currentClass: namelessClass(this.internalName('')), suppressed: [] };
  }

  internalName(className: string): string {
    return this.packageName ? `${this.packageName.replaceAll('.', '/')}/${className}` : className;
  }

  /** Notes the scope of a stretch of code, for an editor to ask about. */
  record(start: number, end: number, scope: Scope): void {
    this.#regions.push({ start, end, scope });
  }

  scopeAt(offset: number): Scope {
    const around = this.#regions.filter(({ start, end }) => start <= offset && offset <= end);
    return around.sort((one, other) => one.start - other.start).at(-1)?.scope ?? this.scope;
  }

  findClass(name: string): Meaning<ClassSymbol> | undefined {
    const found = this.#classes.get(name) ?? this.#searchClass(name);
    if (found) this.#classes.set(name, found);
    return found;
  }

  findField(name: string): Meaning<VariableSymbol> | undefined {
    const search = (site: ClassSymbol): Meaning<VariableSymbol> | undefined =>
      findField(this.scope, site.erasure, name);
    return this.#imported(name, search) ?? this.#imported('*', search);
  }

  #searchClass(name: string): Meaning<ClassSymbol> | undefined {
    const search = (site: ClassSymbol): Meaning<ClassSymbol> | undefined =>
      findMemberClass(this.scope, site.erasure, name);
    const imported = this.importedClasses.get(name);
    const named = imported ? oneOf(imported) : this.#imported(name, search);
    if (named) return named;
    const neighbour = this.compilation.findClass(this.packageName, name);
    if (neighbour) return { symbol: neighbour };
    const onDemand = [
      ...[...this.importedPackages].reverse().map((packageName) => this.compilation.findClass(packageName, name)),
      ...[...this.openedClasses].map((owner) => owner.header.memberClasses.get(name)),
      this.#imported('*', search)?.symbol,
    ].filter((symbol) => symbol !== undefined);
    const accessible = onDemand.filter((candidate) => isClassAccessible(this.scope, candidate));
    if (accessible.length > 0) return oneOf(accessible);
    return onDemand[0] && { symbol: onDemand[0], problem: accessDenied(onDemand[0]), isHidden: true };
  }

  #imported<Found extends Member>(
    key: string,
    search: (site: ClassSymbol) => Meaning<Found> | undefined,
  ): Meaning<Found> | undefined {
    const found = (this.staticImports.get(key) ?? []).flatMap((site) => {
      const meaning = search(site);
      return meaning && !meaning.isHidden && has(meaning.symbol, Flag.Static) ? [{ ...meaning, site }] : [];
    });
    const rival = found.find(({ symbol }) => symbol !== found[0].symbol);
    return rival ? { ...found[0], problem: ambiguous(rival.symbol.name, found[0].symbol, rival.symbol) } : found[0];
  }
}

function oneOf(classes: readonly ClassSymbol[]): Meaning<ClassSymbol> {
  const [symbol, rival] = new Set(classes);
  return { symbol, problem: rival && ambiguous(symbol.name, symbol, rival) };
}

export function dottedName(name: Expression): string {
  if (name.kind === 'FieldAccess') return `${dottedName(name.target)}.${name.name}`;
  return name.kind === 'Identifier' ? name.name : '';
}

function namelessClass(internalName: string): ClassSymbol {
  return new ClassSymbol(internalName, {
    header: () => plainHeader('', objectType),
    methods: () => [],
    fields: () => [],
  });
}
