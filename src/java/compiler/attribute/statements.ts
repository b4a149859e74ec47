import { message } from '../diagnostics/message.ts';
import { enclosingMember } from '../enter/members.ts';
import { canCompleteNormally } from '../flow/reachability.ts';
import { iterableClass, objectType, throwableType } from '../model/library.ts';
import { errorType, type Type } from '../model/types.ts';
import { alreadyDefined } from '../scope/problems.ts';
import { findLocal, report, withLocals, type Scope } from '../scope/Scope.ts';
import type { ClassDeclaration, DoWhile, For, ForEach, If, Span, Statement, While } from '../syntax/tree.ts';
import { capture, upwardProjection } from '../types/capture.ts';
import { wildcardUpperBound } from '../types/substitution.ts';
import { asSuper, withoutVariables } from '../types/supertypes.ts';
import { attributeClass } from './classes.ts';
import { attributeCondition, attributeExpression, attributeValue } from './expressions.ts';
import {
  attributeBreak,
  attributeContinue,
  attributeLabeled,
  attributeReturn,
  attributeYield,
  isLeftByBreak,
  within,
} from './jumps.ts';
import { bindingsWhen } from './patterns.ts';
import { attributeSwitch } from './switches.ts';
import { assignmentTo, checkValue } from './Target.ts';
import { attributeTry } from './tries.ts';
import { requireReference } from './typeTrees.ts';
import { attributeLocal, declareLocal } from './variables.ts';

/** @param container What the statements stand in, and so where their declarations go out of scope. */
export function attributeStatements(outer: Scope, statements: readonly Statement[], container: Span): Scope {
  let scope = outer;
  for (const statement of statements) {
    const next = attributeStatement(scope, statement);
    if (next !== scope) scope.file.record(statement.end, container.end, next);
    scope = next;
  }
  return scope;
}

/** Returns the scope of the statements that follow. */
export function attributeStatement(scope: Scope, statement: Statement): Scope {
  scope.file.record(statement.start, statement.end, scope);
  switch (statement.kind) {
    case 'Variable':
      return attributeLocal(scope, statement, 'local');
    case 'Class':
      return attributeLocalClass(scope, statement);
    case 'If':
      return attributeIf(scope, statement);
    case 'While':
    case 'DoWhile':
    case 'For':
      attributeLoop(scope, statement);
      return isLeftByBreak(statement) ? scope : withLocals(scope, bindingsWhen(statement.condition, false));
    default:
      attributeClosedStatement(scope, statement);
      return scope;
  }
}

/** A statement that declares nothing for those after it. */
function attributeClosedStatement(scope: Scope, statement: Statement): unknown {
  switch (statement.kind) {
    case 'Block':
      return attributeStatements(scope, statement.statements, statement);
    case 'ExpressionStatement':
      return attributeExpression(scope, statement.expression);
    case 'ForEach':
      return attributeForEach(scope, statement);
    case 'Labeled':
      return attributeLabeled(scope, statement);
    case 'Switch':
      return attributeSwitch(within(scope, statement), statement);
    case 'Break':
      return attributeBreak(scope, statement);
    case 'Continue':
      return attributeContinue(scope, statement);
    case 'Yield':
      return attributeYield(scope, statement);
    case 'Return':
      return attributeReturn(scope, statement);
    case 'Throw':
      return checkValue(
        scope,
        statement,
        attributeExpression(scope, statement.exception),
        assignmentTo(scope, throwableType),
      );
    case 'Try':
      return attributeTry(scope, statement);
    case 'Synchronized':
      requireReference(scope, statement, attributeExpression(scope, statement.lock));
      return attributeStatement(scope, statement.body);
    case 'Assert':
      attributeCondition(scope, statement.condition);
      return statement.detail && attributeValue(scope, statement.detail);
    default:
      return undefined;
  }
}

function attributeLocalClass(scope: Scope, declaration: ClassDeclaration): Scope {
  const namesake = findLocal(scope, declaration.name, 'classSymbol');
  if (namesake) report(scope, declaration, alreadyDefined(namesake, enclosingMember(scope)));
  const source = scope.file.compilation.enter.enterLocalClass(scope, declaration);
  attributeClass(source);
  return withLocals(scope, [source.symbol]);
}

function attributeIf(scope: Scope, { condition, whenTrue, whenFalse }: If): Scope {
  attributeCondition(scope, condition);
  const [ifTrue, ifFalse] = [true, false].map((outcome) => withLocals(scope, bindingsWhen(condition, outcome)));
  attributeStatement(ifTrue, whenTrue);
  if (whenFalse) attributeStatement(ifFalse, whenFalse);
  if (ifTrue === ifFalse) return scope;
  // A pattern variable stays in scope after the statement if only its own branch can get there.
  const passesTrue = canCompleteNormally(whenTrue);
  const passesFalse = !whenFalse || canCompleteNormally(whenFalse);
  if (passesTrue === passesFalse) return scope;
  return passesTrue ? ifTrue : ifFalse;
}

function attributeLoop(outer: Scope, loop: While | DoWhile | For): void {
  const { condition, body } = loop;
  if (loop.kind === 'DoWhile') {
    attributeStatement(within(outer, loop), body);
    return attributeCondition(outer, loop.condition);
  }
  const scope = loop.kind === 'For' ? attributeStatements(outer, loop.initializers, loop) : outer;
  if (condition) attributeCondition(scope, condition);
  const inside = within(withLocals(scope, bindingsWhen(condition, true)), loop);
  if (loop.kind === 'For') attributeStatements(inside, loop.updates, loop);
  attributeStatement(inside, body);
}

function attributeForEach(scope: Scope, loop: ForEach): void {
  const { variable, iterable, body } = loop;
  const found = attributeValue(scope, iterable);
  const elementType =
    elementTypeOf(found) ??
    report(
      scope,
      iterable,
      message`for-each not applicable to expression type\nrequired: array or java.lang.Iterable\nfound:    ${found}`,
    );
  loop.elementType = elementType;
  const symbol = declareLocal(scope, variable, 'local', variable.typeTree ? undefined : upwardProjection(elementType));
  checkValue(scope, iterable, elementType, assignmentTo(scope, symbol.type));
  attributeStatement(within(withLocals(scope, [symbol]), loop), body);
}

function elementTypeOf(found: Type): Type | undefined {
  const type = withoutVariables(found);
  if (type.kind === 'error') return errorType;
  if (type.kind === 'array') return type.element;
  const iterable = asSuper(capture(type), iterableClass);
  return iterable && wildcardUpperBound(iterable.typeArguments[0] ?? objectType);
}
