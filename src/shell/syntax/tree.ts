/** A piece of a word. What is `quoted` is neither split into fields nor matched against file names. */
export type Part =
  | { readonly kind: 'text'; readonly text: string; readonly quoted: boolean }
  | { readonly kind: 'command'; readonly body: List; readonly quoted: boolean }
  | { readonly kind: 'arithmetic'; readonly expression: Parts; readonly quoted: boolean }
  | { readonly kind: 'process'; readonly direction: '<' | '>'; readonly body: List }
  /** Bash reports a bad `${...}` only when it comes to expand it. */
  | { readonly kind: 'malformed'; readonly source: string }
  | Parameter;

export type Parts = readonly Part[];

export interface Parameter {
  readonly kind: 'parameter';
  readonly name: string;
  readonly quoted: boolean;
  /** `#` asks for a length; `!` for an array's keys, or for the variable that this one names. */
  readonly prefix?: '#' | '!';
  readonly subscript?: Word;
  readonly operator?: string;
  readonly operands: readonly Parts[];
}

export interface Word {
  readonly parts: Parts;
  /** As typed. */
  readonly source: string;
  /** Set on the `name=value` arguments of `export`, `local` and their kin. */
  readonly assignment?: Assignment;
}

export interface Assignment {
  readonly name: string;
  readonly subscript?: Parts;
  readonly appends: boolean;
  readonly value: Parts;
  /** Set instead of a value for `name=(...)`. */
  readonly elements?: readonly { readonly key?: Parts; readonly value: Word }[];
}

export interface Redirection {
  readonly descriptor?: number;
  readonly operator: string;
  /** A here-document's body replaces its delimiter when the parser reaches the end of the line. */
  target: Word;
}

/** The expression of `[[ ... ]]`. */
export type Condition =
  | { readonly kind: '&&' | '||'; readonly left: Condition; readonly right: Condition }
  | { readonly kind: 'not'; readonly operand: Condition }
  | { readonly kind: 'unary'; readonly operator: string; readonly operand: Word }
  | { readonly kind: 'binary'; readonly operator: string; readonly left: Word; readonly right: Word };

export interface SimpleCommand {
  readonly kind: 'simple';
  readonly assignments: readonly Assignment[];
  readonly words: readonly Word[];
}

export interface ForLoop {
  readonly kind: 'for';
  readonly name: string;
  /** Without them the loop runs over the arguments. */
  readonly words?: readonly Word[];
  readonly body: List;
}

export interface CountingLoop {
  readonly kind: 'counting';
  readonly start: Parts;
  readonly test: Parts;
  readonly step: Parts;
  readonly body: List;
}

export interface WhileLoop {
  readonly kind: 'while' | 'until';
  readonly test: List;
  readonly body: List;
}

export interface If {
  readonly kind: 'if';
  /** `else` is a last branch without a test. */
  readonly branches: readonly { readonly test?: List; readonly body: List }[];
}

export interface Case {
  readonly kind: 'case';
  readonly subject: Word;
  readonly clauses: readonly { readonly patterns: readonly Word[]; readonly body: List; readonly ending: string }[];
}

export interface FunctionDefinition {
  readonly kind: 'function';
  readonly name: string;
  readonly body: Command;
  readonly source: string;
}

export type Construct =
  | SimpleCommand
  | ForLoop
  | CountingLoop
  | WhileLoop
  | If
  | Case
  | FunctionDefinition
  | { readonly kind: 'group' | 'subshell'; readonly body: List }
  | { readonly kind: 'arithmetic'; readonly expression: Parts }
  | { readonly kind: 'condition'; readonly condition: Condition };

export type Command = Construct & { readonly redirections: readonly Redirection[]; readonly line: number };

export interface Pipeline {
  readonly commands: readonly Command[];
  readonly negated: boolean;
  readonly timed: boolean;
  /** The operator that joins it to the pipeline before it. */
  readonly after?: '&&' | '||';
}

export interface Statement {
  readonly pipelines: readonly Pipeline[];
  readonly inBackground: boolean;
  readonly source: string;
}

export type List = readonly Statement[];
