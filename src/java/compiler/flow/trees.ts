// Questions about the tree that flow analysis and code generation share.
import { Flag, has } from '../model/flags.ts';
import type { VariableSymbol } from '../model/symbols.ts';
import type { ClassDeclaration, ConstructorCall, Declaration, Expression } from '../syntax/tree.ts';
import type { MethodDeclaration, Node, Span } from '../syntax/tree.ts';
import { withoutParentheses } from '../syntax/walk.ts';

export interface MembersByTurn {
  readonly statics: Declaration[];
  readonly instance: Declaration[];
  readonly methods: MethodDeclaration[];
}

/** javac's errors come in this order. It puts a member class with the fields, by whether `static` is written on it. */
export function membersByTurn({ members }: ClassDeclaration): MembersByTurn {
  const turns: MembersByTurn = { statics: [], instance: [], methods: [] };
  for (const member of members) {
    if (member.kind === 'Method') turns.methods.push(member);
    else if (member.kind === 'Initializer') (member.isStatic ? turns.statics : turns.instance).push(member);
    else if (has(member.kind === 'Class' ? member.modifiers : member.symbol, Flag.Static)) turns.statics.push(member);
    else turns.instance.push(member);
  }
  return turns;
}

/** The `this(...)` or `super(...)` that starts a constructor. */
export function constructorCallOf({ body }: MethodDeclaration): ConstructorCall | undefined {
  const first = body?.statements[0];
  const isCall = first?.kind === 'ExpressionStatement' && first.expression.kind === 'ConstructorCall';
  return isCall ? first.expression : undefined;
}

/** Whether it is a constructor that runs the initializers, and does not hand over to `this(...)`. */
export const isInitialConstructor = (method: MethodDeclaration): boolean =>
  method.symbol.isConstructor && constructorCallOf(method)?.keyword !== 'this';

/** The local variable or field that a node names. */
export function variableOf(node: Node): VariableSymbol | undefined {
  return (node.kind === 'Identifier' || node.kind === 'FieldAccess') && node.symbol?.kind === 'value'
    ? node.symbol
    : undefined;
}

/** A missing condition counts as true. A literal is recognised even before attribution. */
export function isConstantly(value: boolean, condition: Expression | undefined): boolean {
  if (!condition) return value;
  const bare = withoutParentheses(condition);
  return (bare.kind === 'Literal' ? bare.value : bare.constant) === value;
}

/** The position of a node's last character, such as a block's closing brace. */
export const closingOf = ({ start, end }: Span): number => Math.max(start, end - 1);
