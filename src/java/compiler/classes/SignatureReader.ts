import type { ClassSymbol } from '../model/symbols.ts';
import {
  arrayOf,
  classType,
  errorType,
  intersectionOf,
  primitiveTypes,
  voidType,
  wildcard,
  type ClassType,
  type MethodType,
  type Type,
  type TypeVariable,
} from '../model/types.ts';

const typesByDescriptor = new Map<string, Type>([
  ['V', voidType],
  ...Object.values(primitiveTypes).map((type) => [type.descriptor, type] as const),
]);

export interface SignatureScope {
  classNamed(internalName: string): ClassSymbol;
  variableNamed(name: string): TypeVariable | undefined;
}

/** Reads a generic signature (JVMS 4.7.9.1) or a plain descriptor, which is a signature without generics. */
export class SignatureReader {
  #at = 0;
  #declared: TypeVariable[] = [];

  constructor(
    private readonly text: string,
    private readonly scope: SignatureScope,
  ) {}

  classSignature(): { typeParameters: TypeVariable[]; supertypes: ClassType[] } {
    const typeParameters = this.#typeParameters();
    const supertypes: ClassType[] = [];
    while (this.#skip('L')) supertypes.push(this.#classType());
    return { typeParameters, supertypes };
  }

  methodSignature(): MethodType {
    const typeParameters = this.#typeParameters();
    this.#skip('(');
    const parameters = this.#typesUntil(')');
    const returnType = this.type();
    const thrown: Type[] = [];
    while (this.#skip('^')) thrown.push(this.type());
    return { typeParameters, parameters, returnType, thrown };
  }

  type(): Type {
    const tag = this.text[this.#at++];
    switch (tag) {
      case 'L':
        return this.#classType();
      case '[':
        return arrayOf(this.type());
      case 'T':
        return this.#variable();
      case '*':
        return wildcard('unbounded', this.#object);
      case '+':
        return wildcard('extends', this.type());
      case '-':
        return wildcard('super', this.type());
      default:
        return typesByDescriptor.get(tag) ?? errorType;
    }
  }

  get #object(): Type {
    return this.scope.classNamed('java/lang/Object').erasure;
  }

  #typeParameters(): TypeVariable[] {
    if (!this.#skip('<')) return [];
    // A bound may mention a later parameter, so the list is read twice: first for the names.
    const start = this.#at;
    this.#declared = this.#boundedNames().map(({ name }) => ({ kind: 'variable', name, upperBound: errorType }));
    this.#at = start;
    this.#boundedNames().forEach(({ bound }, index) => (this.#declared[index].upperBound = bound));
    return this.#declared;
  }

  #boundedNames(): { name: string; bound: Type }[] {
    const entries = [];
    while (this.#at < this.text.length && !this.#skip('>')) {
      const name = this.#nameUntil(':');
      const bounds: Type[] = [];
      while (this.#skip(':')) if (this.text[this.#at] !== ':') bounds.push(this.type());
      entries.push({ name, bound: bounds.length > 0 ? intersectionOf(bounds) : this.#object });
    }
    return entries;
  }

  #variable(): Type {
    const name = this.#nameUntil(';');
    this.#skip(';');
    return this.#declared.find((variable) => variable.name === name) ?? this.scope.variableNamed(name) ?? this.#object;
  }

  #classType(outer?: ClassType): ClassType {
    const name = this.#nameUntil('<.;');
    const symbol = this.scope.classNamed(outer ? `${outer.symbol.internalName}$${name}` : name);
    const typeArguments = this.#skip('<') ? this.#typesUntil('>') : [];
    const genericOuter = outer === outer?.symbol.erasure ? undefined : outer;
    const type =
      genericOuter || typeArguments.length > 0 ? classType(symbol, typeArguments, genericOuter) : symbol.erasure;
    return this.text[this.#at++] === '.' ? this.#classType(type) : type;
  }

  #typesUntil(closer: string): Type[] {
    const types: Type[] = [];
    while (this.#at < this.text.length && !this.#skip(closer)) types.push(this.type());
    return types;
  }

  #nameUntil(terminators: string): string {
    const start = this.#at;
    while (this.#at < this.text.length && !terminators.includes(this.text[this.#at])) this.#at++;
    return this.text.slice(start, this.#at);
  }

  #skip(character: string): boolean {
    if (this.text[this.#at] !== character) return false;
    this.#at++;
    return true;
  }
}
