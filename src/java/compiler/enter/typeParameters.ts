import { attributeType } from '../attribute/typeTrees.ts';
import { message } from '../diagnostics/message.ts';
import { objectType } from '../model/library.ts';
import type { ClassSymbol, MethodSymbol } from '../model/symbols.ts';
import { errorType, intersectionOf, type Type, type TypeVariable } from '../model/types.ts';
import { alreadyDefined } from '../scope/problems.ts';
import { report, type Scope } from '../scope/Scope.ts';
import type { Expression, TypeParameter } from '../syntax/tree.ts';

/** The bounds are filled in later, because they may mention the variables themselves. */
export function newTypeVariables(
  parameters: readonly TypeParameter[],
  owner: ClassSymbol | MethodSymbol,
): TypeVariable[] {
  return parameters.map(({ name }) => ({ kind: 'variable', name, upperBound: objectType, owner }));
}

export function resolveBounds(
  scope: Scope,
  parameters: readonly TypeParameter[],
  variables: readonly TypeVariable[],
): void {
  for (const [index, parameter] of parameters.entries()) {
    const variable = variables[index];
    if (variables.slice(0, index).some(({ name }) => name === variable.name))
      report(scope, parameter, alreadyDefined(variable, variable.owner!));
    if (parameter.bounds.length === 0) continue;
    const bound = attributeIntersection(scope, parameter.bounds);
    variable.upperBound = leadsTo(bound, variable)
      ? report(scope, parameter, message`cyclic inheritance involving ${variable}`)
      : bound;
  }
}

function leadsTo(bound: Type, variable: TypeVariable): boolean {
  return bound === variable || (bound.kind === 'variable' && leadsTo(bound.upperBound, variable));
}

/** The bounds of a type parameter, or the types of a cast with `&`. */
export function attributeIntersection(scope: Scope, trees: readonly Expression[]): Type {
  const types = trees.map((tree) => attributeType(scope, tree));
  const parts = types.map((type, index) => {
    const tree = trees[index];
    if (type.kind === 'error') return type;
    if (index > 0 && types[0].kind === 'variable')
      return report(scope, trees[1], 'a type variable may not be followed by other bounds');
    if (type.kind !== 'class' && (index > 0 || type.kind !== 'variable'))
      return report(scope, tree, message`unexpected type\nrequired: class\nfound:    ${type}`);
    return index > 0 && type.kind === 'class' && !type.symbol.isInterface
      ? report(scope, tree, 'interface expected here')
      : type;
  });
  return parts.some(({ kind }) => kind === 'error') ? errorType : intersectionOf(parts);
}
