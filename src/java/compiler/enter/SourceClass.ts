import { Flag } from '../model/flags.ts';
import { objectType } from '../model/library.ts';
import {
  ClassSymbol,
  type ClassCompleter,
  type ClassHeader,
  type MethodSymbol,
  type Nesting,
  type VariableSymbol,
} from '../model/symbols.ts';
import type { ClassType } from '../model/types.ts';
import { hasThis, withBarrier, withLocals, type Scope } from '../scope/Scope.ts';
import type { ClassDeclaration, MethodDeclaration } from '../syntax/tree.ts';
import { newTypeVariables } from './typeParameters.ts';

/** A class that is being compiled, and how far that has come. */
export class SourceClass implements ClassCompleter {
  readonly symbol: ClassSymbol;
  readonly memberClasses: SourceClass[] = [];
  readonly permitted: ClassSymbol[] = [];
  /** The scope inside each method: its type parameters and parameters. */
  readonly methodScopes = new Map<MethodDeclaration, Scope>();
  superclass: ClassType = objectType;
  interfaces: readonly ClassType[] = [];

  isCyclic = false;
  stage: 'declared' | 'entered' | 'attributed' = 'declared';
  /** The scope of the `extends` and `implements` clauses. */
  readonly headerScope: Scope;
  bodyScope: Scope;
  readonly #methods = new MemberTable<MethodSymbol>();
  readonly #fields = new MemberTable<VariableSymbol>();

  constructor(
    readonly outerScope: Scope,
    readonly declaration: ClassDeclaration,
    internalName: string,
    private readonly nesting: Nesting,
    private readonly flags: number,
  ) {
    const symbol = new ClassSymbol(internalName, this);
    this.symbol = declaration.symbol = symbol;
    symbol.declaration = declaration;
    if (nesting === 'local' || nesting === 'anonymous') symbol.enclosingMethod = outerScope.currentMethod;
    const named = nesting === 'local' ? withLocals(outerScope, [symbol]) : outerScope;
    const around = flags & Flag.Static ? withBarrier(named, 'static') : named;
    const { file, suppressed, names } = around;
    this.headerScope = withLocals(around, symbol.header.typeParameters);
    const inside = {
      file,
      suppressed,
      currentClass: symbol,
      names: { kind: 'members', symbol, outer: names },
    } as const;
    this.bodyScope = withLocals(inside, symbol.header.typeParameters);
  }

  header(symbol: ClassSymbol): ClassHeader {
    const { outerScope, declaration, nesting, flags, permitted } = this;
    const resolved = (): SourceClass => outerScope.file.compilation.enter.requireSupertypes(this);
    return {
      flags,
      name: declaration.name,
      nesting,
      enclosingClass: nesting === 'top' ? undefined : outerScope.currentClass,
      hasOuterInstance: nesting !== 'top' && !(flags & Flag.Static) && hasThis(outerScope),
      typeParameters: newTypeVariables(declaration.typeParameters, symbol),
      permitted,
      memberClasses: new Map(),
      get superclass(): ClassType {
        return resolved().superclass;
      },
      get interfaces(): readonly ClassType[] {
        return resolved().interfaces;
      },
    };
  }

  methods(name?: string): readonly MethodSymbol[] {
    return this.#methods.named(name);
  }

  fields(name?: string): readonly VariableSymbol[] {
    return this.#fields.named(name);
  }

  add(member: MethodSymbol | VariableSymbol): void {
    if (member.kind === 'method') this.#methods.add(member);
    else this.#fields.add(member);
  }

  /** The scope at the start of a member's declaration. */
  memberScope(flags: number): Scope {
    return flags & Flag.Static ? withBarrier(this.bodyScope, 'static') : this.bodyScope;
  }
}

class MemberTable<Member extends { name: string }> {
  readonly #all: Member[] = [];
  readonly #byName = new Map<string, Member[]>();

  add(member: Member): void {
    this.#all.push(member);
    this.#byName.set(member.name, [...this.named(member.name), member]);
  }

  named(name?: string): readonly Member[] {
    return name === undefined ? this.#all : (this.#byName.get(name) ?? []);
  }
}
