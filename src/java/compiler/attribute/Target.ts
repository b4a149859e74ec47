import type { Place } from '../diagnostics/Log.ts';
import { message, type Message } from '../diagnostics/message.ts';
import type { Inference } from '../inference/Inference.ts';
import { withSolutions } from '../inference/Variable.ts';
import { errorType, type Constant, type Type } from '../model/types.ts';
import { report, warn, type Scope } from '../scope/Scope.ts';
import { isNumeric } from '../types/boxing.ts';
import { isAssignable, isConvertible } from '../types/conversions.ts';

import { isSubtypeUnchecked, type UncheckedSink } from '../types/subtyping.ts';

/** What the context of an expression expects of it (JLS chapter 5). */
export interface Target {
  /** It may mention the variables of `inference`. */
  readonly type: Type;
  readonly conversion: 'strict' | 'loose' | 'assignment' | 'cast';
  readonly inference?: Inference;
  /** For an argument of a method that is not generic, its parameter's type as the method declares it. */
  readonly declaredType?: Type;
  /** Set while overload resolution tries a candidate, when nothing may be written to the tree or the log. */
  readonly trial?: UncheckedSink;
  mismatch(place: Place, reason: Message): void;
}

export function assignmentTo(scope: Scope, type: Type): Target {
  return { type, conversion: 'assignment', mismatch: (place, reason) => report(scope, place, incompatible(reason)) };
}

/** The target of code whose context is already known to be wrong. */
export const brokenTarget: Target = { type: errorType, conversion: 'assignment', mismatch: () => {} };

export function incompatible(reason: Message): Message {
  return message`incompatible types: ${reason}`;
}

/** A target for one part of an expression, whose failures are explained as failures of the whole. */
export function explaining(target: Target, explain: (reason: Message) => Message): Target {
  return { ...target, mismatch: (place, reason) => target.mismatch(place, explain(reason)) };
}

/** Checks that a value of a known type suits a target. */
export function checkValue(scope: Scope, place: Place, found: Type, target: Target, constant?: Constant): void {
  const type = target.conversion === 'assignment' ? found : asArgument(found, target.type);
  const sink = target.trial ?? {};
  if (!suits(type, target, constant, sink)) {
    target.mismatch(place, notConvertible(type, withSolutions(target.type)));
  } else if (sink.unchecked && !target.trial) {
    warn(
      scope,
      place,
      message`unchecked conversion\nrequired: ${target.declaredType ?? target.type}\nfound:    ${type}`,
      'unchecked',
    );
  }
}

/** javac passes a captured variable as its upper bound, which the JLS does not say but real programs rely on. */
function asArgument(type: Type, parameter: Type): Type {
  return type.kind === 'variable' && type.captured && type !== parameter
    ? asArgument(type.upperBound, parameter)
    : type;
}

export function suits(type: Type, target: Target, constant?: Constant, sink?: UncheckedSink): boolean {
  switch (target.conversion) {
    case 'strict':
      return isSubtypeUnchecked(type, target.type, sink);
    case 'loose':
      return isConvertible(type, target.type, sink);
    default:
      return isAssignable(type, target.type, constant, sink);
  }
}

export function notConvertible(type: Type, target: Type): Message {
  const isLossy = [type, target].every((side) => side.kind === 'primitive' && isNumeric(side));
  return isLossy
    ? message`possible lossy conversion from ${type} to ${target}`
    : message`${type} cannot be converted to ${target}`;
}

/** Runs `work` once the target's type has no inference variables left. */
export function whenKnown({ inference }: Target, work: () => void): void {
  if (inference) inference.whenSolved(work);
  else work();
}
