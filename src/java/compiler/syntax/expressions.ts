import type { ClassSymbol, JavaSymbol, MethodSymbol } from '../model/symbols.ts';
import type { Constant, MethodType, PrimitiveName, Type } from '../model/types.ts';
import type { Annotation, Block, ClassDeclaration, Span, SwitchCase, VariableDeclaration } from './tree.ts';

/** A type is written with expression nodes, because only attribution can tell what `a.b.c` names. */
export type Expression =
  | Literal
  | Identifier
  | FieldAccess
  | This
  | Super
  | ClassLiteral
  | ArrayAccess
  | MethodCall
  | ConstructorCall
  | NewObject
  | NewArray
  | Parenthesized
  | Unary
  | Binary
  | Assignment
  | CompoundAssignment
  | Conditional
  | Cast
  | InstanceOf
  | Lambda
  | MethodReference
  | SwitchExpression
  | Annotation
  | PrimitiveTypeTree
  | ArrayTypeTree
  | ParameterizedTypeTree
  | WildcardTree
  | Erroneous;

export interface Typed extends Span {
  /** Attribution: the generic type, before any conversion for its context. For a type's name, that type. */
  type: Type;
  /** Attribution: the value of a constant expression, in the node's `type`. */
  constant?: Constant;
}

export interface Literal extends Typed {
  readonly kind: 'Literal';
  readonly literalKind: 'int' | 'long' | 'float' | 'double' | 'char' | 'boolean' | 'string' | 'null';
  /** A minus sign directly before a decimal integer is part of the literal. */
  readonly value: Constant | null;
}

export interface Identifier extends Typed {
  readonly kind: 'Identifier';
  readonly name: string;
  /** Attribution: what the name means. */
  symbol?: JavaSymbol;
  /** Attribution, for a field or method: the enclosing or statically imported class of which it is a member. */
  site?: ClassSymbol;
}

/** `target.name`: a field, method, class or package. An array's `length` is the symbol `arrayLength`. */
export interface FieldAccess extends Typed {
  readonly kind: 'FieldAccess';
  readonly target: Expression;
  readonly name: string;
  /** Attribution: what the name means. */
  symbol?: JavaSymbol;
}

/** `this` or `Outer.this`; its `type` tells which class is meant. */
export interface This extends Typed {
  readonly kind: 'This';
  readonly qualifier?: Expression;
}

/** `super`, `Outer.super` or `Interface.super` before `.` or `::`. Its `type` is the supertype that is searched. */
export interface Super extends Typed {
  readonly kind: 'Super';
  readonly qualifier?: Expression;
  /** Attribution: the class whose `this` is the receiver. */
  site?: ClassSymbol;
}

export interface ClassLiteral extends Typed {
  readonly kind: 'ClassLiteral';
  readonly typeTree: Expression;
}

export interface ArrayAccess extends Typed {
  readonly kind: 'ArrayAccess';
  readonly array: Expression;
  readonly index: Expression;
}

/** The outcome of overload resolution. */
export interface Invocation {
  /** An array's `clone()` is the symbol `arrayClone`. */
  readonly method: MethodSymbol;
  /** The method's type at this call, with the receiver's and the inferred type arguments put in. */
  readonly type: MethodType;
  /** The trailing arguments are to be gathered in an array of the last of `type.parameters`. */
  readonly gathersVarargs: boolean;
}

export interface Call extends Typed {
  readonly typeArguments: readonly Expression[];
  readonly args: readonly Expression[];
  /** Attribution: what is called. */
  invocation?: Invocation;
}

export interface MethodCall extends Call {
  readonly kind: 'MethodCall';
  /** Its `symbol` is the method. */
  readonly callee: Identifier | FieldAccess;
}

/** `this(...)`, `super(...)` or `outer.super(...)`. */
export interface ConstructorCall extends Call {
  readonly kind: 'ConstructorCall';
  readonly keyword: 'this' | 'super';
  readonly outer?: Expression;
}

/**
 * `new T(...)` or `outer.new T(...)`. With a body, `type` is the anonymous class and `invocation` is the constructor of
 * its superclass (`Object` for an interface); the anonymous class has no constructor of its own in tree or symbol.
 */
export interface NewObject extends Call {
  readonly kind: 'NewObject';
  readonly outer?: Expression;
  readonly typeTree: Expression;
  readonly body?: ClassDeclaration;
}

/** `new T[n][]`, `new T[] {...}` or a bare `{...}`. Its `type` is the whole array type. */
export interface NewArray extends Typed {
  readonly kind: 'NewArray';
  /** What is left of the type after `dimensions`, or after one `[]` if there are `elements`. */
  readonly elementType?: Expression;
  readonly dimensions: readonly Expression[];
  readonly elements?: readonly Expression[];
}

export interface Parenthesized extends Typed {
  readonly kind: 'Parenthesized';
  readonly expression: Expression;
}

export interface Operation extends Typed {
  /**
   * Attribution: the type in which the operator works, to which the operands are converted. It is the promoted
   * primitive type, `boolean`, `String` for concatenation, or `Object` for comparing references. For a shift it is the
   * left operand's promoted type.
   */
  operandType?: Type;
}

export type UnaryOperator = '+' | '-' | '~' | '!' | '++' | '--';

export interface Unary extends Operation {
  readonly kind: 'Unary';
  readonly operator: UnaryOperator;
  readonly isPostfix: boolean;
  readonly operand: Expression;
}

export type ArithmeticOperator = '+' | '-' | '*' | '/' | '%' | '&' | '|' | '^' | '<<' | '>>' | '>>>';
export type BinaryOperator = ArithmeticOperator | '&&' | '||' | '==' | '!=' | '<' | '<=' | '>' | '>=';

export interface Binary extends Operation {
  readonly kind: 'Binary';
  readonly operator: BinaryOperator;
  readonly left: Expression;
  readonly right: Expression;
}

export interface Assignment extends Typed {
  readonly kind: 'Assignment';
  readonly target: Expression;
  readonly value: Expression;
}

export interface CompoundAssignment extends Operation {
  readonly kind: 'CompoundAssignment';
  /** Without the `=`. */
  readonly operator: ArithmeticOperator;
  readonly target: Expression;
  readonly value: Expression;
}

/** Each branch is converted to `type`. */
export interface Conditional extends Typed {
  readonly kind: 'Conditional';
  readonly condition: Expression;
  readonly whenTrue: Expression;
  readonly whenFalse: Expression;
}

export interface Cast extends Typed {
  readonly kind: 'Cast';
  /** More than one for an intersection. */
  readonly typeTrees: readonly Expression[];
  readonly expression: Expression;
}

export interface InstanceOf extends Typed {
  readonly kind: 'InstanceOf';
  readonly expression: Expression;
  readonly typeTree: Expression;
  /** The pattern variable. Its declaration has no `typeTree` of its own. */
  readonly binding?: VariableDeclaration;
}

/** The one abstract method of a functional interface. */
export interface FunctionDescriptor {
  readonly method: MethodSymbol;
  /** As a member of the parameterised interface. */
  readonly type: MethodType;
}

/** Its `type` is the functional interface, without wildcards, or an intersection that holds it. */
export interface FunctionalExpression extends Typed {
  /** Attribution: the method that is implemented. */
  descriptor?: FunctionDescriptor;
}

export interface Lambda extends FunctionalExpression {
  readonly kind: 'Lambda';
  readonly parameters: readonly VariableDeclaration[];
  readonly body: Expression | Block;
}

export interface MethodReference extends FunctionalExpression {
  readonly kind: 'MethodReference';
  readonly target: Expression;
  readonly typeArguments: readonly Expression[];
  /** `new` for a constructor. */
  readonly name: string;
  /** Attribution: `unbound` takes its receiver from the first argument; `bound` includes `super::name`. */
  form?: 'static' | 'bound' | 'unbound' | 'constructor' | 'arrayConstructor';
  /** Attribution: what is called; missing for an array constructor. */
  invocation?: Invocation;
}

/** Each yielded value is converted to `type`. */
export interface SwitchExpression extends Typed {
  readonly kind: 'SwitchExpression';
  readonly selector: Expression;
  readonly cases: readonly SwitchCase[];
}

export interface PrimitiveTypeTree extends Typed {
  readonly kind: 'PrimitiveType';
  readonly name: PrimitiveName | 'void';
}

export interface ArrayTypeTree extends Typed {
  readonly kind: 'ArrayType';
  readonly element: Expression;
}

export interface ParameterizedTypeTree extends Typed {
  readonly kind: 'ParameterizedType';
  readonly base: Expression;
  /** Empty for the diamond. */
  readonly typeArguments: readonly Expression[];
}

export interface WildcardTree extends Typed {
  readonly kind: 'Wildcard';
  readonly variance: 'extends' | 'super' | 'unbounded';
  readonly bound?: Expression;
}

/** Text that did not parse, with the pieces that did. */
export interface Erroneous extends Typed {
  readonly kind: 'Erroneous';
  readonly pieces: readonly Expression[];
}
