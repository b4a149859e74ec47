import type { ByteString } from '../../../shell/text/byteStrings.ts';

export type Place =
  | { readonly kind: 'variable'; readonly name: string }
  | { readonly kind: 'field'; readonly index: Expression }
  | { readonly kind: 'element'; readonly array: string; readonly subscripts: readonly Expression[] };

export interface Redirect {
  readonly operator: string;
  readonly name: Expression;
}

export type Expression =
  | Place
  | { readonly kind: 'constant'; readonly value: number | ByteString }
  | { readonly kind: 'regex'; readonly pattern: ByteString }
  /** Expressions in parentheses: the arguments of `print`, or the subscripts before `in`. */
  | { readonly kind: 'list'; readonly items: readonly Expression[] }
  | { readonly kind: 'unary'; readonly operator: string; readonly operand: Expression }
  | { readonly kind: 'binary'; readonly operator: string; readonly left: Expression; readonly right: Expression }
  | { readonly kind: 'choice'; readonly test: Expression; readonly ifTrue: Expression; readonly ifFalse: Expression }
  /** The operator is empty for a plain `=`. */
  | { readonly kind: 'assign'; readonly operator: string; readonly place: Place; readonly value: Expression }
  | { readonly kind: 'postfix'; readonly step: number; readonly place: Place }
  | { readonly kind: 'in'; readonly array: string; readonly subscripts: readonly Expression[] }
  | { readonly kind: 'call'; readonly name: string; readonly args: readonly Expression[] }
  | { readonly kind: 'getline'; readonly place?: Place; readonly from?: Redirect };

export type Statement =
  | { readonly kind: 'block'; readonly body: readonly Statement[] }
  | { readonly kind: 'expression'; readonly expression: Expression }
  | { readonly kind: 'print' | 'printf'; readonly args: readonly Expression[]; readonly to?: Redirect }
  | { readonly kind: 'if'; readonly test: Expression; readonly ifTrue: Statement; readonly ifFalse?: Statement }
  | Loop
  | { readonly kind: 'forIn'; readonly place: Place; readonly array: string; readonly body: Statement }
  | { readonly kind: 'delete'; readonly array: string; readonly subscripts?: readonly Expression[] }
  | { readonly kind: 'exit' | 'return'; readonly value?: Expression }
  | { readonly kind: 'break' | 'continue' | 'next' | 'nextfile' };

export interface Loop {
  readonly kind: 'loop';
  readonly start?: Expression;
  readonly test?: Expression;
  readonly step?: Expression;
  readonly body: Statement;
  readonly testsLast?: boolean;
}

export interface Rule {
  readonly pattern?: Expression;
  /** Makes the rule a range. */
  readonly until?: Expression;
  readonly action: Statement;
}

export interface Program {
  readonly begin: Statement[];
  readonly rules: Rule[];
  readonly end: Statement[];
  readonly functions: Map<string, { readonly parameters: readonly string[]; readonly body: Statement }>;
}

export const WHOLE_RECORD: Place = { kind: 'field', index: { kind: 'constant', value: 0 } };

export const isPlace = (expression: Expression): expression is Place =>
  expression.kind === 'variable' || expression.kind === 'field' || expression.kind === 'element';
