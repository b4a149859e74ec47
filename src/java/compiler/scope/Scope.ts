import type { Operand } from '../attribute/Operand.ts';
import type { Place } from '../diagnostics/Log.ts';
import type { Message } from '../diagnostics/message.ts';
import type { ClassSymbol, MethodSymbol, VariableSymbol } from '../model/symbols.ts';
import { errorType, type Type, type TypeVariable } from '../model/types.ts';
import type { Expression, Labeled, Loop, Switch, SwitchExpression } from '../syntax/tree.ts';
import type { FileScope } from './FileScope.ts';

export type Local = VariableSymbol | ClassSymbol | TypeVariable;

/** One link in the chain that simple names are looked up in, innermost first. */
export type Names = { readonly outer?: Names } & (
  | { readonly kind: 'local'; readonly symbol: Local }
  | { readonly kind: 'members'; readonly symbol: ClassSymbol }
  /** Whatever lies further out is seen from a static context. */
  | { readonly kind: 'static' }
  /** The arguments of `this(...)` or `super(...)`, where the innermost instance does not exist yet. */
  | { readonly kind: 'prologue' }
);

/** The statements that a jump could leave, innermost first. */
export interface Jumps {
  readonly outer?: Jumps;
  readonly node: Loop | Switch | Labeled | SwitchExpression;
  /** The values that are yielded to a switch expression. */
  readonly results?: Operand[];
}

/**
 * Where a piece of code stands. A scope never changes: each declaration makes a new one, so the body of a lambda can be
 * attributed long after the code around it.
 */
export interface Scope {
  readonly file: FileScope;
  readonly names?: Names;
  /** Outside all classes, a nameless one in the file's package. */
  readonly currentClass: ClassSymbol;
  readonly currentMethod?: MethodSymbol;
  /** The field or block that is being initialised. */
  readonly initializer?: { readonly isStatic: boolean; readonly field?: VariableSymbol };
  /** The values that the innermost lambda returns; undefined for a bare `return`. */
  readonly lambdaResults?: { place: Place; value?: Operand }[];
  readonly jumps?: Jumps;
  /** The left side of the assignment that is being attributed, which is no use of the variable. */
  readonly assigned?: Expression;
  /** The keys of the enclosing `@SuppressWarnings` annotations. */
  readonly suppressed: readonly string[];
}

export function withLocals(scope: Scope, symbols: readonly Local[]): Scope {
  if (symbols.length === 0) return scope;
  return {
    ...scope,
    names: symbols.reduce<Names | undefined>((outer, symbol) => ({ kind: 'local', symbol, outer }), scope.names),
  };
}

export function withBarrier(scope: Scope, kind: 'static' | 'prologue'): Scope {
  return { ...scope, names: { kind, outer: scope.names } };
}

/** Whether code here has a `this` of the current class. */
export function hasThis(scope: Scope): boolean {
  let link = scope.names;
  while (link?.kind === 'local') link = link.outer;
  return link?.kind === 'members';
}

/** The local declaration that a new one of this name and kind would clash with. */
export function findLocal(scope: Scope, name: string, kind: Local['kind']): Local | undefined {
  for (let link = scope.names; link && link.kind !== 'members'; link = link.outer) {
    if (link.kind === 'local' && link.symbol.kind === kind && link.symbol.name === name) return link.symbol;
  }
  return undefined;
}

/** Reports an error, and returns the type to give to the code that is wrong. */
export function report({ file }: Scope, place: Place, text: Message | string): Type {
  file.compilation.report((log) => log.error(file.source, place, text));
  return errorType;
}

export function warn({ file, suppressed }: Scope, place: Place, text: Message | string, category?: string): void {
  if (category && suppressed.includes(category)) return;
  file.compilation.report((log) => log.warning(file.source, place, text, category));
}
