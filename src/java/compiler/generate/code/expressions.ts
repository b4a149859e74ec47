import { classClass, stringType } from '../../model/library.ts';
import { booleanType, isReference, nullType, partsOf, type Type, voidType } from '../../model/types.ts';
import type { Cast, Conditional, Expression } from '../../syntax/tree.ts';
import { withoutParentheses } from '../../syntax/walk.ts';
import { boxedType } from '../../types/boxing.ts';
import { erasure } from '../../types/erasure.ts';
import { Label } from '../assembly/Label.ts';
import { classNameOf, classOf, descriptorOf, literalOf, memberOf } from '../names.ts';
import { emitAssignment, isAssignment } from './assignments.ts';
import type { Body } from './Body.ts';
import { emitCall } from './calls.ts';
import { emitInstanceOf, emitTruthValue, isTest, jumpIf } from './conditions.ts';
import { castTo, convert } from './conversions.ts';
import { emitNewArray, emitNewObject } from './creation.ts';
import { emitLambda } from './lambdas.ts';
import { emitMethodReference } from './methodReferences.ts';
import { emitBinary, emitUnary } from './operators.ts';
import { emitSwitchExpression } from './switches.ts';
import { emitRead } from './variables.ts';

/** Pushes the value of an expression, converted to a type, and returns its erased type. */
export function emitValue(body: Body, node: Expression, target: Type = node.type): Type {
  const erased = emitExpression(body, node);
  // Boxing and unboxing are calls, and a call has the line of its expression.
  if (isReference(erased) !== isReference(target)) body.at(node);
  return convert(body.code, erased, node.type, target);
}

/** Evaluates an expression for its side effects. */
export function emitEffect(body: Body, expression: Expression): void {
  const node = withoutParentheses(expression);
  if (isAssignment(node)) emitAssignment(body, node, false);
  else if (emitExpression(body, node) !== voidType) body.code.pop();
}

/** Pushes the value of an expression, and returns what the verifier knows of its type. */
export function emitExpression(body: Body, node: Expression): Type {
  const { code } = body;
  if (node.constant !== undefined && node.kind !== 'FieldAccess') {
    code.push(literalOf(node.constant, node.type));
    return typeof node.constant === 'string' ? stringType : node.type;
  }
  if (isAssignment(node)) return emitAssignment(body, node, true);
  if (isTest(node)) return emitTruthValue(body, node);
  switch (node.kind) {
    case 'Literal':
      code.apply('aconst_null', 0, 'null');
      return nullType;
    case 'Parenthesized':
      return emitExpression(body, node.expression);
    case 'Identifier':
    case 'FieldAccess':
    case 'ArrayAccess':
      return emitRead(body, node);
    case 'This':
      return body.load(classOf(node.type));
    case 'Super':
      return body.load(node.site!);
    case 'ClassLiteral':
      return emitClassLiteral(body, node.typeTree.type);
    case 'MethodCall':
      return emitCall(body, node);
    case 'NewObject':
      return emitNewObject(body, node);
    case 'NewArray':
      return emitNewArray(body, node);
    case 'Unary':
      return emitUnary(body, node);
    case 'Binary':
      return emitBinary(body, node);
    case 'Conditional':
      return emitConditional(body, node);
    case 'Cast':
      return emitCast(body, node);
    case 'InstanceOf':
      emitInstanceOf(body, node);
      return booleanType;
    case 'Lambda':
      return emitLambda(body, node);
    case 'MethodReference':
      return emitMethodReference(body, node);
    case 'SwitchExpression':
      return emitSwitchExpression(body, node);
    default:
      throw new Error(`A node of kind ${node.kind} has no value`);
  }
}

function emitClassLiteral({ code }: Body, type: Type): Type {
  if (type.kind === 'primitive' || type.kind === 'void') {
    const box = type.kind === 'void' ? 'java/lang/Void' : boxedType(type).symbol;
    code.use('getstatic', memberOf(box, 'TYPE', descriptorOf(classClass.erasure)));
  } else {
    code.push({ kind: 'class', name: classNameOf(type) });
  }
  return classClass.erasure;
}

function emitConditional(body: Body, { condition, whenTrue, whenFalse, type }: Conditional): Type {
  const { code } = body;
  const [otherwise, end] = [new Label(), new Label()];
  const emitBranch = (branch: Expression): void => {
    body.at(branch);
    emitValue(body, branch, type);
    code.widenTop(type === nullType ? 'null' : descriptorOf(type));
  };
  body.at(condition);
  jumpIf(body, condition, false, otherwise);
  emitBranch(whenTrue);
  code.jump(end);
  code.place(otherwise);
  emitBranch(whenFalse);
  code.place(end);
  return erasure(type);
}

function emitCast(body: Body, node: Cast): Type {
  // The first part of an intersection is its erasure, so that cast comes last.
  const [last, ...others] = partsOf(node.type).toReversed();
  return others.reduce((erased, part) => castTo(body.code, erased, part), emitValue(body, node.expression, last));
}
