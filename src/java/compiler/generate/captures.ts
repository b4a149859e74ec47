// What a lambda or a local class takes along from the code around it.
import { variableOf } from '../flow/trees.ts';
import { Flag, has } from '../model/flags.ts';
import type { ClassSymbol, VariableSymbol } from '../model/symbols.ts';
import type { ClassDeclaration, Lambda, Node } from '../syntax/tree.ts';
import { walk } from '../syntax/walk.ts';

export const isLocalClass = ({ header }: ClassSymbol): boolean =>
  header.nesting === 'local' || header.nesting === 'anonymous';

/** The class whose constructor a node calls. */
function constructedBy(node: Node): ClassSymbol | undefined {
  const method = 'invocation' in node ? node.invocation?.method : undefined;
  return method?.isConstructor ? method.owner : undefined;
}

/** The local variables that it uses but does not declare, with those that it must pass to local classes. */
export function capturedVariables(captor: Lambda | ClassDeclaration, visiting: readonly Node[] = []): VariableSymbol[] {
  const used = new Set<VariableSymbol>();
  const declared = new Set<VariableSymbol | ClassSymbol>();
  const constructed = new Set<ClassSymbol>();
  walk(captor, (node) => {
    if (node.kind === 'Variable' || node.kind === 'Class') declared.add(node.symbol);
    const variable = variableOf(node);
    if (variable && variable.role !== 'field' && variable.constant === undefined) used.add(variable);
    const created = node.kind === 'Class' ? node.symbol.header.superclass!.symbol : constructedBy(node);
    if (created && isLocalClass(created)) constructed.add(created);
  });
  for (const created of constructed) {
    if (declared.has(created) || visiting.includes(created.declaration!)) continue;
    for (const variable of capturedVariables(created.declaration!, [...visiting, captor])) used.add(variable);
  }
  return [...used].filter((variable) => !declared.has(variable));
}

/** Whether the lambda needs `this`, if only to reach an enclosing instance. */
export function usesInstance(lambda: Lambda): boolean {
  let found = false;
  walk(lambda, (node) => {
    found ||= needsInstance(node);
    return !found && node.kind !== 'Class';
  });
  return found;
}

function needsInstance(node: Node): boolean {
  switch (node.kind) {
    case 'This':
    case 'Super':
      return true;
    case 'Identifier': {
      const { symbol } = node;
      const isMember = symbol?.kind === 'method' || (symbol?.kind === 'value' && symbol.role === 'field');
      return isMember && !has(symbol, Flag.Static);
    }
    case 'Class':
      return !has(node.symbol, Flag.Static);
    case 'NewObject':
      return !node.outer && constructedBy(node)!.header.hasOuterInstance;
    default:
      return constructedBy(node)?.header.hasOuterInstance ?? false;
  }
}
