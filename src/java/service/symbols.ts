// What the editor tells of a symbol, be it the student's or the library's.
import { keywords } from '../compiler/lexer/tokens.ts';
import { Flag, has } from '../compiler/model/flags.ts';
import type { JavaSymbol, Member, MethodSymbol } from '../compiler/model/symbols.ts';
import { erasure } from '../compiler/types/erasure.ts';
import { docCommentBefore } from './docComments.ts';
import type { SymbolKind } from './protocol.ts';
import type { Snapshot } from './Snapshot.ts';
import { typeText } from './typeText.ts';

export const isMember = (symbol: JavaSymbol): symbol is Member => 'flags' in symbol;

export function kindOf(symbol: Member): SymbolKind {
  switch (symbol.kind) {
    case 'classSymbol':
      if (has(symbol, Flag.Enum)) return 'enum';
      return symbol.isInterface ? 'interface' : 'class';
    case 'method':
      return symbol.isConstructor ? 'constructor' : 'method';
    case 'value':
      if (symbol.role !== 'field') return 'variable';
      return has(symbol, Flag.Static) && has(symbol, Flag.Final) ? 'constant' : 'field';
  }
}

/** A constructor goes by the name of its class. */
export const writtenName = (symbol: Member): string =>
  symbol.kind === 'method' && symbol.isConstructor ? symbol.owner.name : symbol.name;

export function parameterNamesOf({ library }: Snapshot, { declared }: MethodSymbol): readonly string[] {
  const known = declared.declaration?.parameters.map(({ name }) => name) ?? library.parameterNamesOf(declared);
  if (known && !known.some((name) => keywords.has(name))) return known;
  const names = declared.type.parameters.map((type) => {
    const name = typeText(erasure(type)).replace(/^./, (initial) => initial.toLowerCase());
    return type.kind === 'class' && !keywords.has(name) ? name : 'value';
  });
  return names.map((name, index) => (names.indexOf(name) === names.lastIndexOf(name) ? name : `${name}${index + 1}`));
}

/** The symbol's own doc comment, or else what the library says of it or of what it overrides. */
export function summaryOf(snapshot: Snapshot, symbol: Member): string | undefined {
  const { declaration } = symbol.kind === 'method' ? symbol.declared : symbol;
  const source = snapshot.analysis.sourceOf(symbol.kind === 'classSymbol' ? symbol : symbol.owner);
  const own = declaration && source && docCommentBefore(source.text, declaration.start);
  if (symbol.kind === 'classSymbol') return own ?? snapshot.library.summaryOfClass(symbol.internalName);
  const summary = own ?? snapshot.library.summaryOf(symbol);
  return summary ?? (kindOf(symbol) === 'constructor' ? summaryOf(snapshot, symbol.owner) : undefined);
}
