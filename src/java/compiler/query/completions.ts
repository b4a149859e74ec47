// What could be written at a position.
import { attributeName, Wanted } from '../attribute/names.ts';
import { Flag, has } from '../model/flags.ts';
import type { Member, MethodSymbol } from '../model/symbols.ts';
import type { Type } from '../model/types.ts';
import { methodCandidates } from '../overload/resolve.ts';
import { isAccessible } from '../scope/access.ts';
import type { FileScope } from '../scope/FileScope.ts';
import { searchOutward } from '../scope/lookup.ts';
import type { Local, Scope } from '../scope/Scope.ts';
import type { FieldAccess, Node } from '../syntax/tree.ts';
import { namesType } from '../syntax/walk.ts';
import { memberType } from '../types/members.ts';
import { allSupertypes, classBounds } from '../types/supertypes.ts';
import { pathAt } from './positions.ts';

/** A field or a method has the type that it has in the receiver, so a `List<Text>` offers `add(Text)`. */
export type Completion = Local | MethodSymbol;

export interface Completions {
  readonly symbols: readonly Completion[];
  /** The package before the dot, whose classes the caller can list; empty where there is no dot, so any class may follow. */
  readonly packageName?: string;
}

export function completionsAt(file: FileScope, offset: number): Completions {
  const scope = file.scopeAt(offset);
  const selection = selectionAt(file, offset);
  if (!selection) return { symbols: namesIn(scope), packageName: '' };
  const { target } = selection;
  // Half a statement can run into the next and read as a declaration, which takes the receiver for a package.
  if (target.type.kind === 'error' && isName(target)) {
    file.compilation.holding([], () => attributeName(scope, target, Wanted.Value | Wanted.Type | Wanted.Package));
  }
  if ('symbol' in target && target.symbol?.kind === 'package') return { symbols: [], packageName: target.symbol.name };
  const members = membersOf(scope, target.type, target.kind === 'Super');
  return {
    symbols: members.filter((member) =>
      namesType(target) ? isUsableStatically(member) : member.kind !== 'classSymbol',
    ),
  };
}

function isName(node: Node): boolean {
  return node.kind === 'Identifier' || (node.kind === 'FieldAccess' && isName(node.target));
}

/** The selection whose name is being written. */
function selectionAt({ unit, source }: FileScope, offset: number): FieldAccess | undefined {
  let dot = offset - 1;
  while (dot >= 0 && /[\p{L}\d_$]/u.test(source.text[dot])) dot--;
  while (dot >= 0 && /\s/.test(source.text[dot])) dot--;
  const node =
    source.text[dot] === '.'
      ? pathAt(unit, dot).findLast(({ kind, caret }) => kind === 'FieldAccess' && caret === dot)
      : undefined;
  return node?.kind === 'FieldAccess' ? node : undefined;
}

function isUsableStatically(member: Member): boolean {
  return member.kind === 'classSymbol' || has(member, Flag.Static);
}

/** The locals and the members of the enclosing classes, innermost first. */
function namesIn(scope: Scope): Completion[] {
  const found: Completion[] = [];
  searchOutward(
    scope,
    (symbol, barrier) =>
      void found.push(...membersOf(scope, symbol.type).filter((member) => !barrier || isUsableStatically(member))),
    (symbol, barrier) => {
      if (barrier !== 'static') found.push(symbol);
    },
  );
  return withoutHidden(found);
}

function membersOf(scope: Scope, site: Type, viaSuper = false): Member[] {
  const owners = [...new Set(classBounds(site).flatMap(({ symbol }) => allSupertypes(symbol)))];
  const methodNames = new Set(
    owners.flatMap((owner) =>
      owner
        .methods()
        .filter(({ isConstructor }) => !isConstructor)
        .map(({ name }) => name),
    ),
  );
  const members: Member[] = [
    ...owners.flatMap((owner) => owner.fields()).map((field) => field.withType(memberType(site, field))),
    ...[...methodNames]
      .flatMap((name) => methodCandidates(site, name))
      .map(({ method, type }) => method.withType(type)),
    ...owners.flatMap((owner) => [...owner.header.memberClasses.values()]),
  ];
  return withoutHidden(members.filter((member) => isAccessible(scope, site, member, viaSuper)));
}

/** Of the variables or types with one name, only the first can be reached. */
function withoutHidden<Found extends Completion>(symbols: readonly Found[]): Found[] {
  return symbols.filter(
    (symbol) =>
      symbol.kind === 'method' ||
      symbol === symbols.find(({ kind, name }) => kind === symbol.kind && name === symbol.name),
  );
}
