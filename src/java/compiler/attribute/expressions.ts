import { warnOfRedundantCast } from '../check/lint.ts';
import { validateErasedType } from '../check/typeArguments.ts';
import { message } from '../diagnostics/message.ts';
import { attributeIntersection } from '../enter/typeParameters.ts';
import { classClass, libraryClass, stringType } from '../model/library.ts';
import { booleanType, classType, errorType, nullType, primitiveTypes, voidType, type Type } from '../model/types.ts';
import type { Held } from '../scope/Compilation.ts';
import { report, warn, type Scope } from '../scope/Scope.ts';
import type { Cast, ClassLiteral, Erroneous, Expression, Literal } from '../syntax/tree.ts';
import { withoutParentheses } from '../syntax/walk.ts';
import { boxedIfPrimitive } from '../types/boxing.ts';
import { capture } from '../types/capture.ts';
import { isCastable, isUncheckedCast } from '../types/conversions.ts';
import { erasure } from '../types/erasure.ts';
import { isErroneous } from '../types/substitution.ts';
import { attributeArrayAccess, attributeNewArray } from './arrays.ts';
import { prepareConditional, prepareParenthesized, prepareSwitchExpression } from './branching.ts';
import { attributeConstructorCall, prepareMethodCall } from './calls.ts';
import { convertConstant } from './constants.ts';
import { isDiamond, prepareCreation } from './creation.ts';
import { LambdaOperand } from './lambdas.ts';
import { ReferenceOperand } from './methodReferences.ts';
import { attributeName, Wanted } from './names.ts';
import { Value, type Operand } from './Operand.ts';
import { attributeAssignment, attributeBinary, attributeCompoundAssignment, attributeUnary } from './operators.ts';
import { attributeInstanceOf } from './patterns.ts';
import { attributeSuper, attributeThis } from './selfReferences.ts';
import { assignmentTo, incompatible, notConvertible } from './Target.ts';
import { attributeType } from './typeTrees.ts';

/** Attributes an expression whose context expects nothing of it. */
export function attributeExpression(scope: Scope, tree: Expression): Type {
  prepare(scope, tree).check();
  return tree.type;
}

/** Like `attributeExpression`, where `void` will not do. */
export function attributeValue(scope: Scope, tree: Expression): Type {
  const type = attributeExpression(scope, tree);
  return type === voidType ? report(scope, tree, "'void' type not allowed here") : type;
}

/** Attributes an expression that must be assignable to `type`. */
export function attributeAssigned(scope: Scope, tree: Expression, type: Type): void {
  if (tree.kind === 'NewArray' && !tree.elementType) tree.type = attributeNewArray(scope, tree, type);
  else prepare(scope, tree).check(assignmentTo(scope, type));
}

export function attributeCondition(scope: Scope, tree: Expression): void {
  attributeAssigned(scope, tree, booleanType);
}

export function prepareArguments(scope: Scope, trees: readonly Expression[]): Operand[] {
  return trees.map((tree) => {
    const held: Held = [];
    const work = (): Operand => {
      const prepared = prepare(scope, tree);
      return prepared.type === voidType
        ? new Value(scope, tree, report(scope, tree, "'void' type not allowed here"))
        : prepared;
    };
    const operand = isReportedLate(tree) ? scope.file.compilation.holding(held, work) : work();
    operand.held.unshift(...held);
    return operand;
  });
}

/** The arguments that javac looks at in earnest only after it has chosen the method. */
export function isReportedLate(tree: Expression): boolean {
  if (tree.kind === 'NewObject') return isDiamond(tree.typeTree);
  return ['MethodCall', 'Parenthesized', 'Conditional', 'SwitchExpression'].includes(tree.kind);
}

/** Does all that can be done for an expression before its target is known. */
export function prepare(scope: Scope, tree: Expression): Operand {
  switch (tree.kind) {
    case 'MethodCall':
      return prepareMethodCall(scope, tree);
    case 'NewObject':
      return prepareCreation(scope, tree);
    case 'Parenthesized':
      return prepareParenthesized(scope, tree);
    case 'Conditional':
      return prepareConditional(scope, tree);
    case 'SwitchExpression':
      return prepareSwitchExpression(scope, tree);
    case 'Lambda':
      return new LambdaOperand(scope, tree);
    case 'MethodReference':
      return new ReferenceOperand(scope, tree);
    default:
      tree.type = attributeStandalone(scope, tree);
      return Value.of(scope, tree);
  }
}

function attributeStandalone(scope: Scope, tree: Expression): Type {
  switch (tree.kind) {
    case 'Literal':
      return attributeLiteral(tree);
    case 'Identifier':
    case 'FieldAccess':
      return attributeName(scope, tree, Wanted.Value);
    case 'This':
      return attributeThis(scope, tree);
    case 'Super':
      return attributeSuper(scope, tree);
    case 'ClassLiteral':
      return attributeClassLiteral(scope, tree);
    case 'ArrayAccess':
      return attributeArrayAccess(scope, tree);
    case 'NewArray':
      return attributeNewArray(scope, tree);
    case 'ConstructorCall':
      return attributeConstructorCall(scope, tree);
    case 'Unary':
      return attributeUnary(scope, tree);
    case 'Binary':
      return attributeBinary(scope, tree);
    case 'Assignment':
      return attributeAssignment(scope, tree);
    case 'CompoundAssignment':
      return attributeCompoundAssignment(scope, tree);
    case 'Cast':
      return attributeCast(scope, tree);
    case 'InstanceOf':
      return attributeInstanceOf(scope, tree);
    case 'Erroneous':
      return attributePieces(scope, tree);
    case 'Annotation':
      return report(scope, tree, 'annotation not valid here');
    default:
      attributeType(scope, tree);
      return report(scope, tree, 'unexpected type\nrequired: value\nfound:    class');
  }
}

function attributeLiteral(tree: Literal): Type {
  const { literalKind, value } = tree;
  if (literalKind === 'null') return nullType;
  tree.constant = value!;
  return literalKind === 'string' ? stringType : primitiveTypes[literalKind];
}

function attributeClassLiteral(scope: Scope, tree: ClassLiteral): Type {
  const type = attributeType(scope, tree.typeTree);
  if (isErroneous(type)) return errorType;
  if (innermostElement(type).kind === 'variable') return report(scope, tree, 'cannot select from a type variable');
  return classType(classClass, [
    type === voidType ? libraryClass('java/lang/Void').erasure : boxedIfPrimitive(erasure(type)),
  ]);
}

function innermostElement(type: Type): Type {
  return type.kind === 'array' ? innermostElement(type.element) : type;
}

function attributeCast(scope: Scope, tree: Cast): Type {
  const { typeTrees, expression } = tree;
  const type = typeTrees.length === 1 ? attributeType(scope, typeTrees[0]) : attributeIntersection(scope, typeTrees);
  for (const typeTree of typeTrees) validateErasedType(scope, typeTree);
  const { kind } = withoutParentheses(expression);
  if (kind === 'Lambda' || kind === 'MethodReference') {
    prepare(scope, expression).check({ ...assignmentTo(scope, type), conversion: 'cast' });
    return type;
  }
  const found = attributeExpression(scope, expression);
  if (isErroneous(found) || isErroneous(type)) return type;
  if (!isCastable(found, type)) return report(scope, expression, incompatible(notConvertible(found, type)));
  if (isUncheckedCast(found, type))
    warn(scope, expression, message`unchecked cast\nrequired: ${type}\nfound:    ${found}`, 'unchecked');
  warnOfRedundantCast(scope, tree, type);
  tree.constant = convertConstant(expression.constant, type);
  return capture(type);
}

/** The pieces of broken code are attributed in silence, only so that an editor can ask about them. */
function attributePieces(scope: Scope, { pieces }: Erroneous): Type {
  scope.file.compilation.holding([], () => {
    for (const piece of pieces) attributeName(scope, piece, Wanted.Value | Wanted.Type | Wanted.Package);
  });
  return errorType;
}
