/**
 * The syntax tree. The parser fills the `readonly` fields and attribution the others.
 *
 * After attribution without errors, every field that says "Attribution:" is set as described. In broken code an
 * optional one may be missing and a `type` may be the error type. Attribution inserts no conversions: where the `type`
 * of an expression differs from what its context needs, the back end boxes, widens or casts.
 */
import type { CompilationUnit, Declaration, DeclarationPart } from './declarations.ts';
import type { Expression } from './expressions.ts';
import type { Statement, StatementPart } from './statements.ts';

export type * from './declarations.ts';
export type * from './expressions.ts';
export type * from './statements.ts';

export interface Span {
  readonly start: number;
  /** Exclusive. A node that the language supplies, such as an implicit `super()`, ends where it starts. */
  readonly end: number;
  /** Where javac points: the operator, the dot of a selection, the `(` of a call, the name of a declaration. */
  readonly caret: number;
}

export type Node = CompilationUnit | Declaration | DeclarationPart | Statement | StatementPart | Expression;

export type NodeOf<Kind extends Node['kind']> = Extract<Node, { kind: Kind }>;
