import type { ClassSymbol, MethodSymbol, VariableSymbol } from '../model/symbols.ts';
import type { SourceFile } from '../source/SourceFile.ts';
import type { Block, Expression, FieldAccess, Span, Typed } from './tree.ts';

export type Declaration = ClassDeclaration | MethodDeclaration | VariableDeclaration | Initializer;

export type DeclarationPart = PackageDeclaration | Import | TypeParameter | AnnotationElement;

export interface CompilationUnit extends Span {
  readonly kind: 'CompilationUnit';
  readonly source: SourceFile;
  readonly packageDeclaration?: PackageDeclaration;
  readonly imports: readonly Import[];
  readonly classes: readonly ClassDeclaration[];
}

export interface PackageDeclaration extends Span {
  readonly kind: 'Package';
  readonly annotations: readonly Annotation[];
  readonly name: Expression;
}

export interface Import extends Span {
  readonly kind: 'Import';
  readonly isStatic: boolean;
  /** Its last name is `*` for an import on demand. */
  readonly path: FieldAccess;
}

/** As written. The symbol's flags also hold the implicit ones. */
export interface Modifiers {
  readonly flags: number;
  readonly annotations: readonly Annotation[];
}

/** Its `type` is the annotation type; `type.symbol.header.annotationUse` has the retention and targets. */
export interface Annotation extends Typed {
  readonly kind: 'Annotation';
  readonly typeTree: Expression;
  readonly elements: readonly AnnotationElement[];
}

export interface AnnotationElement extends Span {
  readonly kind: 'AnnotationElement';
  /** `value` if no name is written. */
  readonly name: string;
  /**
   * A constant, an enum constant, a `ClassLiteral`, an `Annotation` or a `NewArray` of these. A single value may stand
   * for an array of one, and a constant is still to be converted to the element's type.
   */
  readonly value: Expression;
  /** Attribution: the element. */
  method?: MethodSymbol;
}

export interface TypeParameter extends Span {
  readonly kind: 'TypeParameter';
  readonly name: string;
  readonly bounds: readonly Expression[];
}

export interface ClassDeclaration extends Span {
  readonly kind: 'Class';
  readonly form: 'class' | 'interface' | 'enum' | 'record' | 'annotation';
  readonly modifiers: Modifiers;
  /** Empty for an anonymous class. */
  readonly name: string;
  readonly nameStart: number;
  readonly typeParameters: readonly TypeParameter[];
  /** A record's components. Attribution: the `symbol` of each is its private field. */
  readonly components: readonly VariableDeclaration[];
  readonly superclass?: Expression;
  /** Also what an interface extends. */
  readonly interfaces: readonly Expression[];
  readonly permitted: readonly Expression[];
  /**
   * An enum constant is a variable with `Flag.Enum` whose initialiser is a `NewObject`.
   *
   * Attribution: a default or implicit canonical constructor is added in front (a record's is `Flag.Compact`). Other
   * implicit methods have a symbol with `Flag.Implicit` and no declaration: an enum's `values` and `valueOf`, and a
   * record's accessors, `toString`, `hashCode` and `equals`.
   */
  readonly members: Declaration[];
  /** Attribution: the class. */
  symbol: ClassSymbol;
}

export interface MethodDeclaration extends Span {
  readonly kind: 'Method';
  readonly modifiers: Modifiers;
  readonly typeParameters: readonly TypeParameter[];
  /** Missing for a constructor. */
  readonly returnType?: Expression;
  /** `<init>` for a constructor. */
  readonly name: string;
  /** Attribution: a compact constructor gets one for each component. */
  readonly parameters: VariableDeclaration[];
  readonly thrown: readonly Expression[];
  /** Attribution: a constructor's body starts with a `ConstructorCall`, except an enum's that does not call `this`. */
  readonly body?: Block;
  /** Of an annotation type's element; shaped like `AnnotationElement.value`. */
  readonly defaultValue?: Expression;
  /** Attribution: the method. */
  symbol: MethodSymbol;
}

/** A field or any kind of local variable. A parameter with `...` has `Flag.Varargs` and an array type. */
export interface VariableDeclaration extends Span {
  readonly kind: 'Variable';
  readonly modifiers: Modifiers;
  /** Missing for `var` and wherever the type is not written with the name. `int a, b;` share one. */
  readonly typeTree?: Expression;
  readonly name: string;
  readonly initializer?: Expression;
  /** Attribution: the variable. */
  symbol: VariableSymbol;
}

export interface Initializer extends Span {
  readonly kind: 'Initializer';
  readonly isStatic: boolean;
  readonly body: Block;
}
