import { message } from '../diagnostics/message.ts';
import type { ClassType, Type } from '../model/types.ts';
import { report, type Scope } from '../scope/Scope.ts';
import type { Expression } from '../syntax/tree.ts';
import { capture } from '../types/capture.ts';
import { isCastable } from '../types/conversions.ts';
import { erasure } from '../types/erasure.ts';
import { asSeenFrom, isErroneous } from '../types/substitution.ts';
import { isSubtype } from '../types/subtyping.ts';
import { warnOfRawType } from './lint.ts';

/** Checks that the type arguments in an attributed type are within their bounds (JLS 4.5). */
export function validateType(scope: Scope, tree: Expression): void {
  if (tree.kind === 'Identifier' || tree.kind === 'FieldAccess') warnOfRawType(scope, tree);
  if (tree.kind === 'ArrayType') validateType(scope, tree.element);
  if (tree.kind === 'Wildcard' && tree.bound) validateType(scope, tree.bound);
  if (tree.kind !== 'ParameterizedType' || tree.type.kind !== 'class') return;
  const { type, typeArguments } = tree;
  const index = typeArguments.length > 0 ? type.typeArguments.findIndex((_, at) => !isWithinBound(type, at)) : -1;
  if (index >= 0) {
    const parameter = type.symbol.header.typeParameters[index];
    report(
      scope,
      typeArguments[index],
      message`type argument ${type.typeArguments[index]} is not within bounds of type-variable ${parameter}`,
    );
  }
  for (const argument of typeArguments) validateType(scope, argument);
}

/** For a cast, an `instanceof` or a method reference, where a raw type is in order. */
export function validateErasedType(scope: Scope, tree: Expression): void {
  validateType({ ...scope, suppressed: [...scope.suppressed, 'rawtypes'] }, tree);
}

function isWithinBound(type: ClassType, index: number): boolean {
  const argument: Type = type.typeArguments[index];
  const { upperBound } = type.symbol.header.typeParameters[index];
  if (isErroneous(argument)) return true;
  if (argument.kind !== 'wildcard')
    return (
      isSubtype(argument, asSeenFrom(type, upperBound)) ||
      isSubtype(argument, asSeenFrom(capture(type) as ClassType, upperBound))
    );
  if (argument.variance === 'extends') return isCastable(erasure(upperBound), erasure(argument.bound));
  return (
    argument.variance === 'unbounded' ||
    argument.bound.kind === 'variable' ||
    isSubtype(erasure(argument.bound), erasure(upperBound))
  );
}
