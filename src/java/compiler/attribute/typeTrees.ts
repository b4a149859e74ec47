import { message } from '../diagnostics/message.ts';
import { objectType } from '../model/library.ts';
import type { ClassSymbol } from '../model/symbols.ts';
import {
  arrayOf,
  classType,
  errorType,
  isReference,
  primitiveTypes,
  voidType,
  wildcard,
  type ClassType,
  type Type,
} from '../model/types.ts';
import { report, type Scope } from '../scope/Scope.ts';
import type { Expression, ParameterizedTypeTree, Span } from '../syntax/tree.ts';
import { isParameterized } from '../types/erasure.ts';
import { asSuper } from '../types/supertypes.ts';
import { attributeName, Wanted } from './names.ts';

/** The type that a tree names. Whether its type arguments are within their bounds is checked apart, by `validateType`. */
export function attributeType(scope: Scope, tree: Expression): Type {
  return (tree.type = typeNamedBy(scope, tree));
}

/** A type that a variable can have. */
export function attributeValueType(scope: Scope, tree: Expression, place = tree.caret): Type {
  const type = attributeType(scope, tree);
  return type === voidType ? report(scope, place, "'void' type not allowed here") : type;
}

export function attributeTypeArguments(scope: Scope, trees: readonly Expression[]): Type[] {
  return trees
    .map((tree) => attributeType(scope, tree))
    .map((type, index) => requireReference(scope, trees[index], type));
}

export function requireReference(scope: Scope, tree: Span, type: Type): Type {
  return isReference(type)
    ? type
    : report(scope, tree, message`unexpected type\nrequired: reference\nfound:    ${type}`);
}

function typeNamedBy(scope: Scope, tree: Expression): Type {
  switch (tree.kind) {
    case 'Identifier':
    case 'FieldAccess':
      return attributeName(scope, tree, Wanted.Type);
    case 'PrimitiveType':
      return tree.name === 'void' ? voidType : primitiveTypes[tree.name];
    case 'ArrayType':
      return arrayOf(attributeValueType(scope, tree.element));
    case 'Wildcard':
      return wildcard(tree.variance, tree.bound ? attributeTypeArguments(scope, [tree.bound])[0] : objectType);
    case 'ParameterizedType':
      return parameterize(scope, tree, attributeType(scope, tree.base));
    case 'Erroneous':
      return errorType;
    default:
      return report(scope, tree, 'unexpected type\nrequired: class\nfound:    value');
  }
}

/** Applies the tree's type arguments to the class that its base names. A diamond leaves it as it is. */
export function parameterize(scope: Scope, tree: ParameterizedTypeTree, base: Type): Type {
  const typeArguments = attributeTypeArguments(scope, tree.typeArguments);
  if (base.kind === 'error') return base;
  if (base.kind !== 'class')
    return report(scope, tree, message`unexpected type\nrequired: class\nfound:    type parameter ${base}`);
  const { symbol, outer } = base;
  const required = symbol.header.typeParameters.length;
  if (typeArguments.length === 0) return base;
  if (required === 0) return report(scope, tree, message`type ${symbol} does not take parameters`);
  if (required !== typeArguments.length)
    return report(scope, tree, `wrong number of type arguments; required ${required}`);
  if (!outer && symbol.type.outer)
    return report(scope, tree, 'improperly formed type, type arguments given on a raw type');
  return classType(symbol, typeArguments, outer);
}

/**
 * The type that a class's name stands for when it is found through `site`. An inner class takes on the type arguments
 * that its outer class has there: inside a `Mapper<A, B, C, D>`, `Context` is `Mapper<A, B, C, D>.Context`.
 */
export function typeOfClassName(symbol: ClassSymbol, site: Type): ClassType {
  const declaredOuter = symbol.header.hasOuterInstance ? symbol.type.outer : undefined;
  const outer = declaredOuter && asEnclosingSuper(site, declaredOuter.symbol);
  return outer && isParameterized(outer) ? classType(symbol, [], outer) : symbol.erasure;
}

function asEnclosingSuper(site: Type, base: ClassSymbol): ClassType | undefined {
  const found = asSuper(site, base);
  if (found || site.kind !== 'class') return found;
  const outer = site.outer ?? site.symbol.header.enclosingClass?.type;
  return outer && asEnclosingSuper(outer, base);
}
