// The type of a call, once its method has been chosen (JLS 15.12.2.6, 18.5.2).
import { assignmentTo, checkValue, suits, type Target } from '../attribute/Target.ts';
import { warnOfChoice, warnOfVarargs } from '../check/warnings.ts';
import { message, type Message } from '../diagnostics/message.ts';
import { Inference } from '../inference/Inference.ts';
import { solutionOf, unsolvedIn, Variable, variablesIn, withSolutions } from '../inference/Variable.ts';
import { errorType, type MethodType, type Type } from '../model/types.ts';
import type { Invocation, Span } from '../syntax/tree.ts';
import { unboxedType } from '../types/boxing.ts';
import { capture, hasWildcards } from '../types/capture.ts';
import { erasure, isRaw } from '../types/erasure.ts';
import { mapMethodType, mentions } from '../types/substitution.ts';
import { isIdentical, needsUncheckedConversion } from '../types/subtyping.ts';
import { allSupertypes, asSuper } from '../types/supertypes.ts';
import { checkArguments, needsInference, type CallSite, type Choice, type Failure } from './applicability.ts';
import { reportRejections } from './failures.ts';

/** A call whose method is known, but perhaps not its type arguments. */
export interface ChosenCall {
  readonly call: CallSite;
  readonly choice: Choice;
  /** Where a failure of inference is reported. */
  readonly node: Span;
  /** For a creation with `<>`, where such a failure is reported instead, and in what words. */
  readonly diamond?: { readonly place: Span; explain(reason: Message): Message };
  /** Receives the outcome; the result is the error type if the call turned out wrong. */
  finish(invocation: Invocation, result: Type): void;
}

/** Whether the call's result depends on its target. */
export function isPoly(call: CallSite, choice: Choice): boolean {
  const { returnType, typeParameters } = choice.type;
  return (
    needsInference(call, choice) &&
    !choice.isUnchecked &&
    mentions(returnType, (part) => typeParameters.some((own) => own === part))
  );
}

/**
 * Checks the arguments for good and infers the type arguments. If the target is itself being inferred, this call joins
 * that inference, and is finished when that is.
 * @param target Only for a poly call.
 */
export function checkCall(chosen: ChosenCall, target?: Target): void {
  const { call, choice, node, diamond } = chosen;
  const trial = target?.trial && {};
  const shared = target && unsolvedIn([target.type]).length > 0 ? target.inference : undefined;
  let hasFailed = false;
  const fail = (failure: Failure): void => {
    if (hasFailed || shared?.hasFailed) return;
    hasFailed = true;
    if (needsInference(call, choice))
      (target ?? assignmentTo(call.scope, errorType)).mismatch(
        diamond?.place ?? node,
        diamond?.explain(failure.reason) ?? failure.reason,
      );
    else reportRejections(call, [{ ...failure, candidate: choice }]);
    inference.hasFailed = true;
  };
  const inference = shared ?? new Inference((reason) => fail({ reason }));
  if (!trial) warnOfChoice(call, choice, node);
  const type = checkArguments(call, choice, choice.phase, { inference, trial, fail });
  const result = target && !inference.hasFailed ? constrainResult(type, target, inference, fail) : type.returnType;
  if (trial) return shared ? undefined : inference.incorporate();
  inference.whenSolved(() => {
    const invocation = invocationOf(choice, type);
    warnOfVarargs(call, invocation, node);
    const isBroken = inference.hasFailed && needsInference(call, choice);
    const solved = choice.isUnchecked ? invocation.type.returnType : withSolutions(result);
    if (target && !shared && !isBroken) checkValue(call.scope, node, solved, target);
    chosen.finish(invocation, isBroken ? errorType : solved);
  });
  if (!shared) inference.complete();
}

function invocationOf({ method, phase, isUnchecked }: Choice, inferred: MethodType): Invocation {
  const solved = mapMethodType(inferred, solutionOf);
  const type = isUnchecked
    ? { ...solved, returnType: erasure(solved.returnType), thrown: solved.thrown.map(erasure) }
    : solved;
  return { method, type, gathersVarargs: phase === 'varargs' };
}

/** Bounds the variables so that the result suits the target (JLS 18.5.2.1), and returns the result's type. */
function constrainResult(
  { returnType }: MethodType,
  target: Target,
  inference: Inference,
  fail: (failure: Failure) => void,
): Type {
  if (returnType instanceof Variable && mustBeSolvedFirst(returnType, target.type)) inference.solve([returnType]);
  const result = capture(withSolutions(returnType));
  const isBoxing = target.conversion === 'strict' && target.type.kind === 'primitive';
  if (isBoxing || !suits(result, target)) {
    const variables = variablesIn([result]);
    const expected = withSolutions(target.type);
    fail({
      reason:
        variables.length > 0
          ? message`no instance(s) of type variable(s) ${variables} exist so that ${returnType} conforms to ${expected}`
          : message`inferred type does not conform to upper bound(s)\ninferred: ${result}\nupper bound(s): ${expected}`,
    });
  }
  return result;
}

/** A variable that is bounded like this could not take on the target as a bound, though its solution may suit it. */
function mustBeSolvedFirst({ bounds }: Variable, target: Type): boolean {
  if (target.kind === 'primitive')
    return Object.values(bounds).some((types) => types.some((type) => unboxedType(type)));
  const below = [...bounds.equal, ...bounds.lower];
  if (below.some((type) => needsUncheckedConversion(type, target))) return true;
  if (hasWildcards(target)) return false;
  const lower = bounds.lower.filter((type) => variablesIn([type]).length === 0);
  return (
    below.some(hasWildcards) || lower.some((one, index) => lower.slice(0, index).some((other) => disagree(one, other)))
  );
}

/** Whether two types have different parameterisations of one generic class as supertypes. */
function disagree(one: Type, other: Type): boolean {
  if (one.kind !== 'class') return false;
  return allSupertypes(one.symbol).some((shared) => {
    const [mine, theirs] = shared.isGeneric ? [asSuper(one, shared), asSuper(other, shared)] : [];
    return mine && theirs && !isRaw(mine) && !isRaw(theirs) && !isIdentical(mine, theirs);
  });
}
