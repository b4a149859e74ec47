import { validateType } from '../check/typeArguments.ts';
import { message, type Message } from '../diagnostics/message.ts';
import { enterLocal } from '../enter/members.ts';
import { exceptionsThrownBy } from '../flow/checkedExceptions.ts';
import { canCompleteNormally } from '../flow/reachability.ts';
import { Inference } from '../inference/Inference.ts';
import { unsolvedIn } from '../inference/Variable.ts';
import { classType, errorType, voidType, type MethodType, type Type } from '../model/types.ts';
import { isStatementExpression } from '../parser/statements.ts';
import { report, withLocals, type Scope } from '../scope/Scope.ts';
import type { Block, Lambda, Return } from '../syntax/tree.ts';
import { walk } from '../syntax/walk.ts';
import { hasWildcards } from '../types/capture.ts';
import { isHandled } from '../types/exceptions.ts';
import { functionDescriptor } from '../types/functional.ts';
import { areSame, isSubtype } from '../types/subtyping.ts';
import { attributeAnnotations } from './annotations.ts';
import { prepare } from './expressions.ts';
import { FunctionalOperand } from './FunctionalOperand.ts';
import type { Operand } from './Operand.ts';
import { attributeStatement } from './statements.ts';
import { brokenTarget, explaining, type Target } from './Target.ts';
import { attributeValueType } from './typeTrees.ts';

type Results = NonNullable<Scope['lambdaResults']>;

const badReturn = (reason: Message): Message => message`bad return type in lambda expression\n${reason}`;

const notVoidCompatible = message`lambda body is not compatible with a void functional interface
(consider using a block lambda body, or use a statement expression instead)`;

export class LambdaOperand extends FunctionalOperand {
  declare readonly node: Lambda;
  /** Undefined if the parameters are implicitly typed. */
  readonly #declaredTypes?: readonly Type[];
  #results?: Results;

  constructor(scope: Scope, tree: Lambda) {
    super(scope, tree);
    if (tree.parameters.every(({ typeTree }) => typeTree)) {
      this.#declaredTypes = tree.parameters.map(({ typeTree }) => attributeValueType(scope, typeTree!));
    }
  }

  get isPertinent(): boolean {
    return this.#declaredTypes !== undefined;
  }

  /** The values that it returns, once its body has been attributed. */
  get results(): Operand[] {
    return (this.#results ?? []).flatMap(({ value }) => value ?? []);
  }

  /** Declared parameter types decide the arguments that the target leaves open with wildcards (JLS 18.5.3). */
  protected override ground(type: Type): Type {
    if (!this.#declaredTypes?.length || type.kind !== 'class' || !hasWildcards(type)) return super.ground(type);
    const variables = new Inference().addVariables(type.symbol.header.typeParameters);
    const open = functionDescriptor(classType(type.symbol, variables));
    if (!open || !areSame(open.type.parameters, this.#declaredTypes)) return super.ground(type);
    const typeArguments = variables.map(({ bounds }, index) => bounds.equal[0] ?? type.typeArguments[index]);
    const ground = super.ground(classType(type.symbol, typeArguments, type.outer));
    return isSubtype(ground, type) ? ground : super.ground(type);
  }

  protected checkShape({ parameters, returnType }: MethodType, target: Target): void {
    const { node } = this;
    const { body } = node;
    if (parameters.length !== node.parameters.length)
      return target.mismatch(node, message`incompatible parameter types in lambda expression`);
    if (body.kind !== 'Block') {
      if (returnType === voidType && !isStatementExpression(body))
        target.mismatch(node, badReturn(message`missing return value`));
      return;
    }
    const returns = returnsIn(body);
    const yieldsValue = returns.some(({ value }) => value);
    const yieldsNothing = returns.some(({ value }) => !value) || canCompleteNormally(body);
    if (yieldsValue && yieldsNothing) report(this.scope, body, 'lambda body is neither value nor void compatible');
    if (returnType === voidType && yieldsValue) target.mismatch(node, message`unexpected return value`);
    if (returnType !== voidType && yieldsNothing) target.mismatch(node, badReturn(message`missing return value`));
  }

  protected implement(descriptor: MethodType, target: Target): void {
    const { node } = this;
    const { parameters, returnType, typeParameters } = descriptor;
    if (typeParameters.length > 0)
      return this.#reject(target, message`invalid functional descriptor for lambda expression`);
    if (parameters.length !== node.parameters.length || !areSame(parameters, this.#declaredTypes ?? parameters)) {
      return this.#reject(target, message`incompatible parameter types in lambda expression`);
    }
    const results = this.#attributeBody(this.#declaredTypes ?? parameters);
    if (!target.trial) this.scope.file.compilation.release(this.held);
    if (returnType === voidType) this.#checkVoid(results, target);
    else
      this.#checkValues(
        results,
        { ...explaining(target, badReturn), type: returnType, declaredType: undefined, conversion: 'assignment' },
        target,
      );
    if (!target.trial) inferThrown(descriptor, () => exceptionsThrownBy(node.body));
  }

  protected recover(): void {
    this.#attributeBody(this.#declaredTypes ?? []);
    this.scope.file.compilation.release(this.held);
    for (const result of this.results) result.check(brokenTarget);
  }

  #reject(target: Target, reason: Message): void {
    target.mismatch(this.node, reason);
    if (!target.trial) this.recover();
  }

  #checkVoid(results: Results, target: Target): void {
    const { body } = this.node;
    if (body.kind !== 'Block' && isStatementExpression(body))
      return target.trial ? undefined : results[0].value!.check();
    for (const { value } of results) {
      if (!value) continue;
      const isBlock = body.kind === 'Block';
      target.mismatch(value.node, isBlock ? badReturn(message`unexpected return value`) : notVoidCompatible);
      if (!target.trial) value.check(brokenTarget);
    }
  }

  #checkValues(results: Results, returned: Target, target: Target): void {
    const { body } = this.node;
    for (const { place, value } of results) {
      if (value) value.check(returned);
      else returned.mismatch(place, message`missing return value`);
    }
    if (body.kind !== 'Block' || !canCompleteNormally(body)) return;

    target.mismatch(this.node, badReturn(message`missing return value`));
  }

  /** Done once, whatever the number of targets that are tried; its errors are held until one is chosen. */
  #attributeBody(parameterTypes: readonly Type[]): Results {
    if (this.#results) return this.#results;
    const results: Results = (this.#results = []);
    const { parameters, body } = this.node;
    let scope: Scope = { ...this.scope, lambdaResults: results, jumps: undefined };
    scope.file.compilation.holding(this.held, () => {
      for (const [index, parameter] of parameters.entries()) {
        scope = withLocals(scope, [enterLocal(scope, parameter, 'parameter', parameterTypes[index] ?? errorType)]);
        attributeAnnotations(scope, parameter);
        if (parameter.typeTree) validateType(scope, parameter.typeTree);
      }
      scope.file.record(body.start, body.end, scope);
      if (body.kind === 'Block') attributeStatement(scope, body);
      else results.push({ place: body, value: prepare(scope, body) });
    });
    return results;
  }
}

/** Bounds the variables in a `throws` clause by the exceptions that nothing else in it covers (JLS 18.2.5). */
export function inferThrown({ thrown }: MethodType, findThrown: () => readonly Type[]): void {
  const variables = unsolvedIn(thrown);
  if (variables.length === 0) return;
  const proper = thrown.filter((type) => type.kind !== 'inference');
  for (const variable of variables) {
    variable.isThrown = true;
    for (const exception of findThrown()) if (!isHandled(exception, proper)) variable.addBound('lower', exception);
  }
}

function returnsIn(body: Block): Return[] {
  const returns: Return[] = [];
  walk(body, (node) => {
    if (node.kind === 'Return') returns.push(node);
    return node.kind !== 'Lambda' && node.kind !== 'Class';
  });
  return returns;
}
