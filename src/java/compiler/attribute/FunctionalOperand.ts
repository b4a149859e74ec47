import { message, type Message } from '../diagnostics/message.ts';
import { kindName } from '../diagnostics/render.ts';
import { unsolvedIn, Variable, withSolutions } from '../inference/Variable.ts';
import { Flag, has } from '../model/flags.ts';
import { intersectionOf, partsOf, type MethodType, type Type } from '../model/types.ts';
import { report } from '../scope/Scope.ts';
import type { Lambda, MethodReference } from '../syntax/tree.ts';
import { abstractMethodsOf, functionDescriptor, withoutWildcards } from '../types/functional.ts';
import { isErroneous } from '../types/substitution.ts';
import { Operand } from './Operand.ts';
import { whenKnown, type Target } from './Target.ts';

/** What lambdas and method references share: finding the method to implement, and waiting for its parameter types. */
export abstract class FunctionalOperand extends Operand {
  declare readonly node: Lambda | MethodReference;

  get type(): undefined {
    return undefined;
  }

  /** Whether it has a meaning before its parameter types are given, and so helps to choose a method (JLS 15.12.2.2). */
  abstract get isPertinent(): boolean;

  /** Checks what can be checked without knowing the parameter types. */
  protected abstract checkShape(descriptor: MethodType, target: Target): void;

  protected abstract implement(descriptor: MethodType, target: Target): void;

  /** Attributes what it can when there is no sound target. */
  protected abstract recover(): void;

  /** The interface type without wildcards (JLS 15.27.3). */
  protected ground(type: Type): Type {
    return intersectionOf(partsOf(type).map((part) => (part.kind === 'class' ? withoutWildcards(part) : part)));
  }

  protected apply(target?: Target): void {
    if (!target)
      report(
        this.scope,
        this.node,
        `${this.node.kind === 'Lambda' ? 'lambda expression' : 'method reference'} not expected here`,
      );
    if (!target || !this.#applyTo(target)) {
      if (!target?.trial) this.recover();
    }
  }

  #applyTo(target: Target): boolean {
    const expected = withSolutions(target.type);
    if (expected instanceof Variable) return this.#postpone(target, [expected], []);
    if (isErroneous(expected) || (target.inference?.hasFailed && !target.trial)) return false;
    const ground = this.ground(expected);
    const descriptor = functionDescriptor(ground)?.type;
    if (!descriptor) {
      target.mismatch(this.node, notFunctional(expected));
      return false;
    }
    if (!this.isPertinent) {
      if (target.trial) this.checkShape(descriptor, target);
      const inputs = unsolvedIn(descriptor.parameters);
      if (target.trial || inputs.length > 0)
        return this.#postpone(target, inputs, unsolvedIn([descriptor.returnType, ...descriptor.thrown]));
    }
    this.implement(descriptor, target);
    if (!target.trial) whenKnown(target, () => this.#settle(withSolutions(ground)));
    return true;
  }

  #postpone(target: Target, inputs: Variable[], outputs: Variable[]): true {
    if (!target.trial) target.inference!.postpone({ inputs, outputs, run: () => this.apply(target) });
    return true;
  }

  #settle(type: Type): void {
    this.node.type = type;
    this.node.descriptor = functionDescriptor(type);
  }
}

export function notFunctional(type: Type): Message {
  if (type.kind !== 'class') return message`${type} is not a functional interface`;
  const { symbol } = type;
  if (!symbol.isInterface || has(symbol, Flag.Annotation | Flag.Sealed))
    return message`${symbol} is not a functional interface`;
  const finding =
    abstractMethodsOf(symbol).length === 0 ? 'no abstract method' : 'multiple non-overriding abstract methods';
  return message`${symbol} is not a functional interface\n${finding} found in ${kindName(symbol)} ${symbol}`;
}
