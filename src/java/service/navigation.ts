import { Flag, has } from '../compiler/model/flags.ts';
import type { JavaSymbol, Member, MethodSymbol } from '../compiler/model/symbols.ts';
import { nameRangeOf, occurrenceAt } from '../compiler/query/positions.ts';
import type { CompilationUnit, Import } from '../compiler/syntax/tree.ts';
import { overriddenBy } from '../compiler/types/members.ts';
import type { Location } from './protocol.ts';
import type { Snapshot } from './Snapshot.ts';
import { isMember, writtenName } from './symbols.ts';
import { nodesIn } from './syntax.ts';

/** Undefined for what the library declares. */
export function definitionAt(snapshot: Snapshot, path: string, offset: number): Location | undefined {
  const symbol = occurrenceAt(snapshot.unit(path), offset)?.symbol;
  if (!symbol || !isMember(symbol)) return undefined;
  const isWritten = symbol.kind === 'method' && !has(symbol, Flag.Implicit);
  return definitionOf(snapshot, isWritten ? symbol : bearerOfName(symbol));
}

export function definitionOf({ analysis }: Snapshot, symbol: Member): Location | undefined {
  const source = analysis.sourceOf(symbol.kind === 'classSymbol' ? symbol : symbol.owner);
  const name = symbol.declaration && nameRangeOf(symbol.declaration);
  return source && name && { path: source.path, ...name };
}

/** A constructor takes its name from its class, and a record's accessor from its component. */
function bearerOfName(symbol: Member): Member {
  if (symbol.kind !== 'method') return symbol;
  if (symbol.isConstructor) return symbol.owner;
  const isAccessor = has(symbol.owner, Flag.Record) && symbol.type.parameters.length === 0;
  return (isAccessor && symbol.owner.fields(symbol.name).find((field) => !has(field, Flag.Static))) || symbol;
}

export function symbolAt(snapshot: Snapshot, path: string, offset: number): Member | undefined {
  const symbol = occurrenceAt(snapshot.unit(path), offset)?.symbol;
  return symbol && isMember(symbol) ? bearerOfName(symbol) : undefined;
}

export interface References {
  /** The symbol, and for a method all that it overrides or that override it: they must keep one name. */
  readonly family: ReadonlySet<Member>;
  /** Where that name is written, declarations included. */
  readonly locations: readonly Location[];
}

export function referencesTo(snapshot: Snapshot, symbol: Member): References {
  const name = writtenName(symbol);
  const uses = snapshot.paths
    .filter((path) => snapshot.project.sources.get(path)!.includes(name))
    .flatMap((path) => usesOfName(snapshot.unit(path), name));
  const methods = uses.map((use) => use.symbol).filter((used) => used.kind === 'method');
  const family = symbol.kind === 'method' ? familyOf(symbol, methods) : new Set([symbol]);
  return { family, locations: uses.filter((use) => family.has(use.symbol)).map(({ location }) => location) };
}

function usesOfName(unit: CompilationUnit, name: string): { symbol: Member; location: Location }[] {
  const { text, path } = unit.source;
  return nodesIn(unit).flatMap((node) => {
    const range = nameRangeOf(node.kind === 'Import' ? node.path : node);
    if (!range || text.slice(range.start, range.end) !== name) return [];
    const symbols = node.kind === 'Import' ? staticallyImportedBy(node) : [occurrenceAt(node, range.start)?.symbol];
    return symbols.flatMap((symbol) =>
      symbol && isMember(symbol) ? [{ symbol: bearerOfName(symbol), location: { path, ...range } }] : [],
    );
  });
}

function staticallyImportedBy({ isStatic, path: { target, name } }: Import): JavaSymbol[] {
  if (!isStatic || target.type.kind !== 'class') return [];
  const { symbol } = target.type;
  return [...symbol.fields(name), ...symbol.methods(name)];
}

function familyOf(method: MethodSymbol, namesakes: readonly MethodSymbol[]): Set<Member> {
  const lines = [...new Set([method, ...namesakes])].map((one) => [one, ...overriddenBy(one)]);
  const family = new Set([method]);
  for (const member of family) {
    for (const relative of lines.filter((line) => line.includes(member)).flat()) family.add(relative);
  }
  return family;
}
