import { validateType } from '../check/typeArguments.ts';
import { message } from '../diagnostics/message.ts';
import { arrayOf, errorType, intType, type Type } from '../model/types.ts';
import { report, type Scope } from '../scope/Scope.ts';
import type { ArrayAccess, NewArray } from '../syntax/tree.ts';
import { capture } from '../types/capture.ts';
import { isReifiable } from '../types/erasure.ts';
import { withoutVariables } from '../types/supertypes.ts';
import { attributeAssigned, attributeExpression } from './expressions.ts';
import { attributeValueType } from './typeTrees.ts';

export function attributeArrayAccess(scope: Scope, tree: ArrayAccess): Type {
  const found = attributeExpression(scope, tree.array);
  attributeAssigned(scope, tree.index, intType);
  const type = withoutVariables(found);
  if (type.kind === 'array') return capture(type.element);
  return type.kind === 'error' ? type : report(scope, tree, message`array required, but ${found} found`);
}

/** @param expected The type of the variable that a bare `{...}` initialises. */
export function attributeNewArray(scope: Scope, tree: NewArray, expected: Type = errorType): Type {
  const { elementType, dimensions, elements } = tree;
  let type = expected;
  if (elementType) {
    const base = attributeValueType(scope, elementType);
    validateType(scope, elementType);
    type = elements ? arrayOf(base) : dimensions.reduce<Type>(arrayOf, base);
  } else if (type.kind !== 'array' && type.kind !== 'error') {
    type = report(scope, tree, message`illegal initializer for ${type}`);
  }
  for (const dimension of dimensions) attributeAssigned(scope, dimension, intType);
  for (const element of elements ?? [])
    attributeAssigned(scope, element, type.kind === 'array' ? type.element : errorType);
  if (!isReifiable(type)) report(scope, tree, 'generic array creation');
  return type;
}
