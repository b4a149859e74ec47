// What stands at a position in an attributed tree, which may be that of broken code.
import type { JavaSymbol } from '../model/symbols.ts';
import type { Node } from '../syntax/tree.ts';
import { childrenOf } from '../syntax/walk.ts';

export interface Range {
  readonly start: number;
  readonly end: number;
}

/** A name in the source, and what it means. */
export interface Occurrence extends Range {
  readonly symbol: JavaSymbol;
  readonly node: Node;
}

/** The nodes that hold an offset or end at it, outermost first. Those that the language supplies are left out. */
export function pathAt(root: Node, offset: number): Node[] {
  const children = childrenOf(root).filter(({ start, end }) => start < end && start <= offset && offset <= end);
  // The variables of one declaration all start at its type, so the first of them is the innermost.
  const child = children.find(({ end }) => offset < end) ?? children[0];
  return child ? [root, ...pathAt(child, offset)] : [root];
}

/** The name under an offset. The class name after `new` means the constructor. */
export function occurrenceAt(root: Node, offset: number): Occurrence | undefined {
  const path = pathAt(root, offset);
  const node = path.at(-1)!;
  const range = nameRangeOf(node);
  const symbol = constructorNamedBy(path) ?? symbolOf(node);
  if (!symbol || !range || offset < range.start || offset > range.end) return undefined;
  return { ...range, symbol, node };
}

/** Where a node's own name is written. */
export function nameRangeOf(node: Node): Range | undefined {
  const from = (start: number, name: string): Range => ({ start, end: start + name.length });
  switch (node.kind) {
    case 'Class':
      return from(node.nameStart, node.name);
    case 'Method':
      return from(node.caret, node.returnType ? node.name : (node.symbol?.owner.name ?? ''));
    case 'Identifier':
    case 'Variable':
    case 'AnnotationElement':
      return from(node.caret, node.name);
    case 'FieldAccess':
    case 'MethodReference':
      return from(node.end - node.name.length, node.name);
    default:
      return undefined;
  }
}

function symbolOf(node: Node): JavaSymbol | undefined {
  if (node.kind === 'MethodReference') return node.invocation?.method;
  if (node.kind === 'AnnotationElement') return node.method;
  return 'symbol' in node ? node.symbol : undefined;
}

function constructorNamedBy(path: readonly Node[]): JavaSymbol | undefined {
  const [name, parent, grandparent] = path.toReversed();
  const [typeTree, creation] =
    parent?.kind === 'ParameterizedType' && parent.base === name ? [parent, grandparent] : [name, parent];
  return creation?.kind === 'NewObject' && creation.typeTree === typeTree && !creation.body
    ? creation.invocation?.method
    : undefined;
}
