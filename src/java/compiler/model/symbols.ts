import type { ClassDeclaration, MethodDeclaration, VariableDeclaration } from '../syntax/tree.ts';
import { Flag, has } from './flags.ts';
import { classType, type ClassType, type Constant, type MethodType, type Type, type TypeVariable } from './types.ts';

/** Whatever a name can mean. */
export type JavaSymbol = PackageSymbol | ClassSymbol | MethodSymbol | VariableSymbol | TypeVariable;

export type Member = MethodSymbol | VariableSymbol | ClassSymbol;

export interface PackageSymbol {
  readonly kind: 'package';
  /** With dots; empty for the unnamed package. */
  readonly name: string;
}

export type VariableRole =
  | 'field'
  | 'local'
  | 'parameter'
  | 'catchParameter'
  | 'multiCatchParameter'
  | 'resource'
  | 'binding';

export class VariableSymbol {
  readonly kind = 'value';
  declaration?: VariableDeclaration;
  /** Works out the value on first use, because a field may refer to one that is declared further on. */
  evaluate?: () => Constant | undefined;
  #constant?: Constant;

  /** @param owner The class that declares the field, or whose code declares the variable. */
  constructor(
    readonly name: string,
    public flags: number,
    public type: Type,
    readonly owner: ClassSymbol,
    readonly role: VariableRole,
  ) {}

  /** A stand-in that shows a field as a member of some parameterised type. */
  withType(type: Type): VariableSymbol {
    return new VariableSymbol(this.name, this.flags, type, this.owner, this.role);
  }

  /** The value of a final variable that is initialised with a constant expression. */
  get constant(): Constant | undefined {
    const { evaluate } = this;
    if (evaluate) {
      this.evaluate = undefined;
      this.#constant = evaluate();
    }
    return this.#constant;
  }
}

export const constructorName = '<init>';

export class MethodSymbol {
  readonly kind = 'method';
  declaration?: MethodDeclaration;
  /** Whether an element of an annotation type has a default value. */
  hasDefaultValue = false;
  /** The method itself, or the one that this is a stand-in for. */
  declared: MethodSymbol = this;

  /** @param type As in the source: a constructor's has no enclosing instance and no enum name or ordinal. */
  constructor(
    readonly name: string,
    public flags: number,
    public type: MethodType,
    readonly owner: ClassSymbol,
  ) {}

  /** A stand-in that shows the method as a member of some parameterised type. */
  withType(type: MethodType): MethodSymbol {
    const standIn = new MethodSymbol(this.name, this.flags, type, this.owner);
    standIn.declared = this.declared;
    return standIn;
  }

  get isConstructor(): boolean {
    return this.name === constructorName;
  }
}

export type Nesting = 'top' | 'member' | 'local' | 'anonymous';

/** What a class says before its body. */
export interface ClassHeader {
  flags: number;
  /** The simple name; empty for an anonymous class. */
  name: string;
  nesting: Nesting;
  /** The class whose body holds this one. */
  enclosingClass?: ClassSymbol;
  /** Whether instances have an enclosing instance: it is not static, nor declared in a static context. */
  hasOuterInstance: boolean;
  typeParameters: readonly TypeVariable[];
  /** `Object` for an interface; undefined only for `Object`. */
  superclass?: ClassType;
  interfaces: readonly ClassType[];
  permitted: readonly ClassSymbol[];
  memberClasses: Map<string, ClassSymbol>;
  /** Set on an annotation type. */
  annotationUse?: AnnotationUse;
  /** The class is mentioned by a class file but is not on the class path. */
  isMissing?: boolean;
  /** What it extends has been reported as wrong, and `Object` stands in for it. */
  hasBrokenSuperclass?: boolean;
}

/** The header of a public top-level class that is not generic. */
export function plainHeader(name: string, superclass?: ClassType, interfaces: readonly ClassType[] = []): ClassHeader {
  const relatives = { superclass, interfaces, permitted: [], memberClasses: new Map() };
  return { flags: Flag.Public, name, nesting: 'top', hasOuterInstance: false, typeParameters: [], ...relatives };
}

export interface AnnotationUse {
  retention: 'SOURCE' | 'CLASS' | 'RUNTIME';
  /** Names of `ElementType` constants; undefined if the annotation type has no `@Target`. */
  targets?: readonly string[];
  container?: ClassSymbol;
}

/** Supplies each part of a class when it is first needed. */
export interface ClassCompleter {
  header(symbol: ClassSymbol): ClassHeader;
  /** The methods of one name, or all of them. The same method must give the same symbol each time. */
  methods(name?: string): readonly MethodSymbol[];
  fields(name?: string): readonly VariableSymbol[];
}

export class ClassSymbol {
  readonly kind = 'classSymbol';
  readonly packageName: string;
  readonly erasure: ClassType = classType(this);
  declaration?: ClassDeclaration;
  /** The method or constructor that declares a local or anonymous class; undefined in an initialiser. */
  enclosingMethod?: MethodSymbol;
  #header?: ClassHeader;
  #type?: ClassType;

  /** @param internalName As in a class file: `java/util/Map$Entry`, `Outer$1`, `Outer$1Local`. */
  constructor(
    readonly internalName: string,
    private readonly completer: ClassCompleter,
  ) {
    this.packageName = internalName.slice(0, Math.max(0, internalName.lastIndexOf('/'))).replaceAll('/', '.');
  }

  get header(): ClassHeader {
    const header = this.#header ?? this.completer.header(this);
    // A library symbol outlives the compilation, and may have been asked about before the library was set.
    if (!header.isMissing) this.#header = header;
    return header;
  }

  get name(): string {
    return this.header.name;
  }

  get flags(): number {
    return this.header.flags;
  }

  get isInterface(): boolean {
    return has(this, Flag.Interface);
  }

  /** `java.util.Map.Entry`; the simple name for a local class. */
  get qualifiedName(): string {
    const { name, nesting, enclosingClass } = this.header;
    if (nesting === 'member') return `${enclosingClass!.qualifiedName}.${name}`;
    return nesting === 'top' && this.packageName ? `${this.packageName}.${name}` : name;
  }

  get outermostClass(): ClassSymbol {
    return this.header.enclosingClass?.outermostClass ?? this;
  }

  /** The type of `this` inside the class, with its own type parameters as arguments. */
  get type(): ClassType {
    if (!this.#type) {
      const { typeParameters, hasOuterInstance, enclosingClass } = this.header;
      const outer = hasOuterInstance && enclosingClass!.isGeneric ? enclosingClass!.type : undefined;
      this.#type = outer || typeParameters.length > 0 ? classType(this, typeParameters, outer) : this.erasure;
    }
    return this.#type;
  }

  /** Whether it has type parameters, or is an inner class of a class that has. */
  get isGeneric(): boolean {
    return this.type !== this.erasure;
  }

  /** The methods and constructors that the class itself declares, in order, implicit ones included. */
  methods(name?: string): readonly MethodSymbol[] {
    return this.completer.methods(name);
  }

  fields(name?: string): readonly VariableSymbol[] {
    return this.completer.fields(name);
  }
}
