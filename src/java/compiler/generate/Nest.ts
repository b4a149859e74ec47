import { type MemberReference, versionOfRelease } from '../../classfile/model.ts';
import { Flag, has } from '../model/flags.ts';
import { stringType } from '../model/library.ts';
import { type ClassSymbol, constructorName, type VariableSymbol } from '../model/symbols.ts';
import { intType, type Type, voidType } from '../model/types.ts';
import type { SourceFile } from '../source/SourceFile.ts';
import type { ClassDeclaration } from '../syntax/tree.ts';
import { capturedVariables, isLocalClass } from './captures.ts';
import { ClassBuilder } from './classes/ClassBuilder.ts';
import { SwitchMaps } from './classes/SwitchMaps.ts';
import { descriptorOf, descriptorOfMethod, memberOf } from './names.ts';
import { surveyClasses } from './survey.ts';

export interface GenerateOptions {
  /** The Java release to generate for. By default 8, or 17 for source that needs it. */
  readonly target?: number;
  /** What `-g` selects. */
  readonly debug: ReadonlySet<'source' | 'lines' | 'vars'>;
  /** Whether reflection sees the names of parameters. */
  readonly parameterNames?: boolean;
}

const NESTMATES_RELEASE = 11;

/** A top-level class with the classes inside it. They are generated together, since they share their private members. */
export class Nest {
  readonly builders = new Map<ClassSymbol, ClassBuilder>();
  readonly version: number;
  readonly switchMaps: SwitchMaps;
  /** The private members that lose that modifier, because an old JVM would keep their own nest from them. */
  readonly opened: MemberReference[] = [];
  readonly #captures = new Map<ClassSymbol, readonly VariableSymbol[]>();

  constructor(
    readonly top: ClassDeclaration,
    readonly source: SourceFile,
    readonly options: GenerateOptions,
    readonly hasFarJumps: boolean,
  ) {
    const classes = [...surveyClasses(top).values()];
    const isModern = classes.some(
      ({ declaration }) => declaration.form === 'record' || has(declaration.modifiers, Flag.Sealed),
    );
    this.version = versionOfRelease(options.target ?? (isModern ? 17 : 8));
    for (const surveyed of classes) this.builders.set(surveyed.declaration.symbol, new ClassBuilder(this, surveyed));
    this.switchMaps = new SwitchMaps(this);
  }

  /** Whether the JVM itself lets the classes reach each other's private members. */
  get hasNestmates(): boolean {
    return this.version >= versionOfRelease(NESTMATES_RELEASE);
  }

  /** The class of the enclosing instance that instances hold. */
  outerOf(symbol: ClassSymbol): ClassSymbol | undefined {
    const { hasOuterInstance, enclosingClass } = symbol.header;
    const isInPrologue = this.builders.get(symbol)?.survey.isInPrologue && !has(symbol, Flag.Static);
    if (isInPrologue) return this.outerOf(enclosingClass!);
    return hasOuterInstance ? enclosingClass : undefined;
  }

  outerField(symbol: ClassSymbol): MemberReference {
    const outer = this.outerOf(symbol)!;
    let depth = 0;
    for (let further = this.outerOf(outer); further; further = this.outerOf(further)) depth++;
    return memberOf(symbol, `this$${depth}`, descriptorOf(outer.erasure));
  }

  /** The local variables of which instances hold a copy. */
  capturesOf(symbol: ClassSymbol): readonly VariableSymbol[] {
    if (!isLocalClass(symbol)) return [];
    if (!this.#captures.has(symbol)) this.#captures.set(symbol, capturedVariables(symbol.declaration!));
    return this.#captures.get(symbol)!;
  }

  captureField(symbol: ClassSymbol, variable: VariableSymbol): MemberReference {
    const namesakes = this.capturesOf(symbol).filter(({ name }) => name === variable.name);
    const suffix = '$'.repeat(namesakes.indexOf(variable));
    return memberOf(symbol, `val$${variable.name}${suffix}`, descriptorOf(variable.type));
  }

  /** A constructor takes an enum's name and ordinal, the enclosing instance, its own parameters, and the captures. */
  constructorOf(symbol: ClassSymbol, declared: readonly Type[]): MemberReference {
    const outer = this.outerOf(symbol);
    const parameters = [
      ...(has(symbol, Flag.Enum) ? [stringType, intType] : []),
      ...(outer ? [outer.erasure] : []),
      ...declared,
      ...this.capturesOf(symbol).map(({ type }) => type),
    ];
    return memberOf(symbol, constructorName, descriptorOfMethod(parameters, voidType));
  }
}
