import { Flag, has } from '../compiler/model/flags.ts';
import type { MethodSymbol } from '../compiler/model/symbols.ts';
import { constructorCandidates } from '../compiler/overload/resolve.ts';
import { pathAt } from '../compiler/query/positions.ts';
import type { CompilationUnit, MethodCall, NewObject } from '../compiler/syntax/tree.ts';
import type { Signature, SignatureHelp } from './protocol.ts';
import type { Snapshot } from './Snapshot.ts';
import { parameterNamesOf, summaryOf, writtenName } from './symbols.ts';
import { tokensOf } from './syntax.ts';
import { parameterTexts } from './typeText.ts';

type Call = MethodCall | NewObject;

export function signatureHelpAt(snapshot: Snapshot, path: string, offset: number): SignatureHelp | undefined {
  const unit = snapshot.unit(path);
  const open = openParenthesisAt(unit.source.text, offset);
  const call =
    open && pathAt(unit, open.start).findLast((node) => node.kind === 'MethodCall' || node.kind === 'NewObject');
  if (!call || unit.source.text.slice(nameEndOf(call), open.start + 1).trim() !== '(') return undefined;
  const overloads = overloadsOf(snapshot, unit, call).sort(
    (one, other) => one.type.parameters.length - other.type.parameters.length,
  );
  if (overloads.length === 0) return undefined;
  const resolved = overloads.findIndex(({ declared }) => declared === call.invocation?.method);
  const fitting = overloads.findIndex(
    (method) => method.type.parameters.length > open.commas || has(method, Flag.Varargs),
  );
  const activeSignature = Math.max(resolved < 0 || call.args.length <= open.commas ? fitting : resolved, 0);
  const active = overloads[activeSignature];
  return {
    signatures: overloads.map((method) => signatureOf(snapshot, method)),
    activeSignature,
    activeParameter: has(active, Flag.Varargs) ? Math.min(open.commas, active.type.parameters.length - 1) : open.commas,
  };
}

/** Goes by tokens, because the tree of a call that is being typed ends too early. */
function openParenthesisAt(text: string, offset: number): { start: number; commas: number } | undefined {
  const open: { kind: string; start: number; commas: number }[] = [];
  for (const { kind, start } of tokensOf(text.slice(0, offset))) {
    if (['(', '[', '{'].includes(kind)) open.push({ kind, start, commas: 0 });
    else if ([')', ']', '}'].includes(kind)) open.pop();
    else if (kind === ',' && open.length > 0) open.at(-1)!.commas++;
  }
  return open.at(-1)?.kind === '(' ? open.at(-1) : undefined;
}

const nameEndOf = (call: Call): number => (call.kind === 'MethodCall' ? call.callee : call.typeTree).end;

function overloadsOf({ analysis }: Snapshot, unit: CompilationUnit, call: Call): MethodSymbol[] {
  if (call.kind === 'MethodCall') {
    const { symbols } = analysis.completionsAt(unit, call.callee.end);
    return symbols.filter((symbol) => symbol.kind === 'method').filter(({ name }) => name === call.callee.name);
  }
  const { typeTree } = call;
  const isDiamond = typeTree.kind === 'ParameterizedType' && typeTree.typeArguments.length === 0;
  const { type } = isDiamond ? typeTree.base : typeTree;
  if (type.kind !== 'class') return [];
  return constructorCandidates(type)
    .filter(({ method }) => has(method, Flag.Public) || method.declaration)
    .map((candidate) => candidate.method.withType(candidate.type));
}

function signatureOf(snapshot: Snapshot, method: MethodSymbol): Signature {
  const texts = parameterTexts(method, parameterNamesOf(snapshot, method));
  const labelUpTo = (count: number): string => `${writtenName(method)}(${texts.slice(0, count).join(', ')}`;
  const parameters = texts.map((text, index) => {
    const end = labelUpTo(index + 1).length;
    return { start: end - text.length, end };
  });
  return { label: `${labelUpTo(texts.length)})`, parameters, summary: summaryOf(snapshot, method) };
}
