import { validateType } from '../check/typeArguments.ts';
import { withSuppressions } from '../check/warnings.ts';
import { enterLocal } from '../enter/members.ts';
import { Flag, has } from '../model/flags.ts';
import type { VariableRole, VariableSymbol } from '../model/symbols.ts';
import { errorType, nullType, voidType, type Type } from '../model/types.ts';
import { report, withLocals, type Scope } from '../scope/Scope.ts';
import type { VariableDeclaration } from '../syntax/tree.ts';
import { walk, withoutParentheses } from '../syntax/walk.ts';
import { upwardProjection } from '../types/capture.ts';
import { attributeAnnotations } from './annotations.ts';
import { convertConstant } from './constants.ts';
import { attributeAssigned, attributeExpression } from './expressions.ts';

const needTargets: Readonly<Record<string, string>> = {
  Lambda: 'lambda expression',
  MethodReference: 'method reference',
  NewArray: 'array initializer',
};

/** Makes a local variable's symbol and checks its declaration, but not its initialiser. */
export function declareLocal(
  scope: Scope,
  declaration: VariableDeclaration,
  role: VariableRole,
  type?: Type,
): VariableSymbol {
  const symbol = enterLocal(scope, declaration, role, type);
  attributeAnnotations(scope, declaration);
  if (declaration.typeTree) validateType(scope, declaration.typeTree);
  return symbol;
}

/** Returns the scope that has the variable. */
export function attributeLocal(outer: Scope, declaration: VariableDeclaration, role: VariableRole): Scope {
  const { initializer, typeTree, modifiers } = declaration;
  const symbol = declareLocal(withSuppressions(outer, modifiers), declaration, role);
  const scope = withLocals(outer, [symbol]);
  if (!typeTree) symbol.type = inferLocalType(withSuppressions(scope, modifiers), declaration);
  else if (initializer) attributeAssigned(withSuppressions(scope, modifiers), initializer, symbol.type);
  if (initializer && has(symbol, Flag.Final))
    symbol.evaluate = () => convertConstant(initializer.constant, symbol.type);
  return scope;
}

/** The type of a variable that is declared with `var` (JLS 14.4.1). */
function inferLocalType(scope: Scope, declaration: VariableDeclaration): Type {
  const { name, initializer, symbol } = declaration;
  const cannotInfer = (reason: string, place = declaration.caret): Type =>
    report(scope, place, `cannot infer type for local variable ${name}\n(${reason})`);
  if (!initializer) return cannotInfer("cannot use 'var' on variable without initializer");
  const bare = withoutParentheses(initializer);
  if (needTargets[bare.kind] && !(bare.kind === 'NewArray' && bare.elementType)) {
    cannotInfer(`${needTargets[bare.kind]} needs an explicit target-type`);
    attributeAssigned(scope, initializer, errorType);
    return errorType;
  }
  const type = attributeExpression(scope, initializer);
  if (type === nullType) return cannotInfer("variable initializer is 'null'");
  if (type === voidType) return cannotInfer("variable initializer is 'void'");
  walk(initializer, (node) => {
    if (node.kind === 'Identifier' && node.symbol === symbol)
      cannotInfer("cannot use 'var' on self-referencing variable", node.caret);
  });
  return upwardProjection(type);
}
