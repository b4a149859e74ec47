import type { Type } from '../model/types.ts';
import type { ClassDeclaration, Expression, Span, SwitchExpression, VariableDeclaration } from './tree.ts';

/** `int a, b;` is two declarations. The condition of `if`, `while`, `do` and `switch` keeps its parentheses. */
export type Statement =
  | Block
  | VariableDeclaration
  | ClassDeclaration
  | ExpressionStatement
  | Empty
  | If
  | While
  | DoWhile
  | For
  | ForEach
  | Labeled
  | Switch
  | Break
  | Continue
  | Yield
  | Return
  | Throw
  | Try
  | Synchronized
  | Assert;

export type StatementPart = SwitchCase | Catch;

export type Loop = While | DoWhile | For | ForEach;

export interface Block extends Span {
  readonly kind: 'Block';
  readonly statements: Statement[];
}

export interface ExpressionStatement extends Span {
  readonly kind: 'ExpressionStatement';
  readonly expression: Expression;
}

export interface Empty extends Span {
  readonly kind: 'Empty';
}

export interface If extends Span {
  readonly kind: 'If';
  readonly condition: Expression;
  readonly whenTrue: Statement;
  readonly whenFalse?: Statement;
}

export interface While extends Span {
  readonly kind: 'While';
  readonly condition: Expression;
  readonly body: Statement;
}

export interface DoWhile extends Span {
  readonly kind: 'DoWhile';
  readonly body: Statement;
  readonly condition: Expression;
}

export interface For extends Span {
  readonly kind: 'For';
  readonly initializers: readonly Statement[];
  readonly condition?: Expression;
  readonly updates: readonly ExpressionStatement[];
  readonly body: Statement;
}

export interface ForEach extends Span {
  readonly kind: 'ForEach';
  readonly variable: VariableDeclaration;
  readonly iterable: Expression;
  readonly body: Statement;
  /** Attribution: the type of the elements, before they are converted to the variable's type. */
  elementType?: Type;
}

export interface Labeled extends Span {
  readonly kind: 'Labeled';
  readonly label: string;
  readonly body: Statement;
}

export interface Switch extends Span {
  readonly kind: 'Switch';
  readonly selector: Expression;
  readonly cases: readonly SwitchCase[];
}

export interface SwitchCase extends Span {
  readonly kind: 'SwitchCase';
  /** Empty for `default`. Attribution: each has a `constant`, or is an identifier whose `symbol` is an enum constant. */
  readonly labels: readonly Expression[];
  /** `case ... ->`, which never falls through. It has one statement; in a switch expression a value is a `Yield`. */
  readonly isArrow: boolean;
  readonly statements: readonly Statement[];
}

export interface Break extends Span {
  readonly kind: 'Break';
  readonly label?: string;
  /** Attribution: the statement that is left. */
  target?: Loop | Switch | Labeled;
}

export interface Continue extends Span {
  readonly kind: 'Continue';
  readonly label?: string;
  /** Attribution: the loop itself, also where it is named by a label. */
  target?: Loop;
}

export interface Yield extends Span {
  readonly kind: 'Yield';
  readonly value: Expression;
  /** Attribution: the expression that gets the value. */
  target?: SwitchExpression;
}

export interface Return extends Span {
  readonly kind: 'Return';
  readonly value?: Expression;
}

export interface Throw extends Span {
  readonly kind: 'Throw';
  readonly exception: Expression;
}

export interface Try extends Span {
  readonly kind: 'Try';
  readonly resources: readonly (VariableDeclaration | Expression)[];
  readonly body: Block;
  readonly catches: readonly Catch[];
  readonly finalizer?: Block;
}

export interface Catch extends Span {
  readonly kind: 'Catch';
  /** The alternatives. */
  readonly typeTrees: readonly Expression[];
  /** It has no `typeTree` of its own; its type is the least upper bound of the alternatives. */
  readonly parameter: VariableDeclaration;
  readonly body: Block;
}

export interface Synchronized extends Span {
  readonly kind: 'Synchronized';
  readonly lock: Expression;
  readonly body: Block;
}

export interface Assert extends Span {
  readonly kind: 'Assert';
  readonly condition: Expression;
  readonly detail?: Expression;
}
