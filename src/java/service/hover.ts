import { kindName } from '../compiler/diagnostics/render.ts';
import { Flag, has } from '../compiler/model/flags.ts';
import type { Member } from '../compiler/model/symbols.ts';
import { occurrenceAt, pathAt } from '../compiler/query/positions.ts';
import type { Node } from '../compiler/syntax/tree.ts';
import type { Hover } from './protocol.ts';
import type { Snapshot } from './Snapshot.ts';
import { isMember, parameterNamesOf, summaryOf, writtenName } from './symbols.ts';
import { methodText, typeParametersText, typeText } from './typeText.ts';

export function hoverAt(snapshot: Snapshot, path: string, offset: number): Hover | undefined {
  const unit = snapshot.unit(path);
  const occurrence = occurrenceAt(unit, offset);
  if (!occurrence || !isMember(occurrence.symbol)) return undefined;
  const { symbol, start, end } = occurrence;
  const declaration = declarationText(snapshot, asCalled(symbol, pathAt(unit, offset)));
  return { start, end, declaration, summary: summaryOf(snapshot, symbol) };
}

/** `write(Text key, IntWritable value)` says more than `write(KEYOUT key, VALUEOUT value)`. */
function asCalled(symbol: Member, around: readonly Node[]): Member {
  const invocation = around.findLast((node) => 'args' in node)?.invocation;
  return invocation?.method === symbol ? invocation.method.withType(invocation.type) : symbol;
}

function declarationText(snapshot: Snapshot, symbol: Member): string {
  if (symbol.kind === 'classSymbol') {
    return `${kindName(symbol)} ${symbol.qualifiedName}${typeParametersText(symbol.header.typeParameters)}`;
  }
  const modifier = has(symbol, Flag.Static) ? 'static ' : '';
  const isQualified = symbol.owner.name && (symbol.kind === 'value' ? symbol.role === 'field' : !symbol.isConstructor);
  const name = isQualified ? `${symbol.owner.name}.${symbol.name}` : writtenName(symbol);
  if (symbol.kind === 'value') return `${modifier}${typeText(symbol.type)} ${name}`;
  return modifier + methodText(symbol, name, parameterNamesOf(snapshot, symbol));
}
