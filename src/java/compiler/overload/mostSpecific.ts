// Choosing among the applicable methods (JLS 15.12.2.5, 18.5.4).
import { BranchingOperand } from '../attribute/branching.ts';
import { LambdaOperand } from '../attribute/lambdas.ts';
import { ReferenceOperand } from '../attribute/methodReferences.ts';
import type { Operand } from '../attribute/Operand.ts';
import { Inference } from '../inference/Inference.ts';
import { Flag, has } from '../model/flags.ts';
import { voidType, type Type } from '../model/types.ts';
import { capture } from '../types/capture.ts';
import { commonExceptions } from '../types/exceptions.ts';
import { functionDescriptor } from '../types/functional.ts';
import { adaptTo, areOverrideEquivalent, isReturnSubstitutable, isSubsignature } from '../types/members.ts';
import { instantiate } from '../types/substitution.ts';
import { areSame, isSubtype } from '../types/subtyping.ts';
import { isSubclass } from '../types/supertypes.ts';
import { parameterAt, type CallSite, type Choice } from './applicability.ts';

/** One choice, or several if the call is ambiguous. */
export function mostSpecific(call: CallSite, choices: readonly Choice[]): readonly Choice[] {
  if (choices.length === 1) return choices;
  const beats = (one: Choice, other: Choice): boolean =>
    isMoreSpecific(call, one, other) && !isMoreSpecific(call, other, one);
  const best = choices.filter((choice) => !choices.some((other) => other !== choice && beats(other, choice)));
  if (best.length === 1) return best;
  if (best.length === 0 || !best.every(({ type }) => areOverrideEquivalent(type, best[0].type)))
    return firstRivals(choices, beats);
  const concrete = best.filter(({ method }) => !has(method, Flag.Abstract | Flag.Default));
  if (concrete.length > 0) return concrete;
  const preferred = best.findLast(({ type }) =>
    best.every((other) => isSubsignature(type, other.type) && isReturnSubstitutable(type, other.type)),
  );
  if (!preferred) return best;
  const thrown = best.map(({ type }) => adaptTo(preferred.type, type).thrown).reduce(commonExceptions);
  return [{ ...preferred, type: { ...preferred.type, thrown } }];
}

/** The pair that javac names: it works from the last declaration upward, and keeps the first tie that stands. */
function firstRivals(choices: readonly Choice[], beats: (one: Choice, other: Choice) => boolean): Choice[] {
  let tied: Choice[] = [];
  for (const choice of choices.toReversed()) {
    if (tied.every((other) => beats(choice, other))) tied = [choice];
    else if (!tied.every((other) => beats(other, choice))) tied.unshift(choice);
  }
  return tied.length > 1 ? tied.slice(-2) : [...choices];
}

function isMoreSpecific({ args }: CallSite, one: Choice, other: Choice): boolean {
  const { phase } = one;
  const inference = new Inference();
  const general = instantiate(other.type, inference.addVariables(other.type.typeParameters));
  const count =
    phase === 'varargs' ? Math.max(args.length, one.type.parameters.length, general.parameters.length) : args.length;
  for (let index = 0; index < count; index++) {
    if (!suitsBetter(parameterAt(one.type, index, phase), parameterAt(general, index, phase), args[index]))
      return false;
  }
  inference.incorporate();
  return !inference.hasFailed;
}

function suitsBetter(one: Type, other: Type, argument: Operand | undefined): boolean {
  const functions = argument ? functionsIn(argument) : [];
  if (functions.length === 0 || !areUnrelatedInterfaces(one, other)) return isSubtype(one, other);
  const specific = functionDescriptor(capture(one))?.type;
  const general = functionDescriptor(other)?.type;
  if (!specific || !general) return isSubtype(one, other);
  if (!areSame(functionDescriptor(one)!.type.parameters, general.parameters)) return false;
  return functions.every((operand) => returnsBetter(specific.returnType, general.returnType, operand));
}

function areUnrelatedInterfaces(one: Type, other: Type): boolean {
  return (
    one.kind === 'class' &&
    other.kind === 'class' &&
    !isSubclass(one.symbol, other.symbol) &&
    !isSubclass(other.symbol, one.symbol)
  );
}

/** The explicitly typed lambdas and exact method references that an argument consists of; none if it has other parts. */
function functionsIn(operand: Operand): (LambdaOperand | ReferenceOperand)[] {
  if (operand instanceof BranchingOperand) return operand.branches.flatMap(functionsIn);
  return (operand instanceof LambdaOperand || operand instanceof ReferenceOperand) && operand.isPertinent
    ? [operand]
    : [];
}

function returnsBetter(one: Type, other: Type, operand: LambdaOperand | ReferenceOperand): boolean {
  if (other === voidType || one === voidType) return other === voidType;
  const wantsPrimitive = one.kind === 'primitive';
  const results = operand instanceof LambdaOperand ? operand.results : [];
  if (wantsPrimitive !== (other.kind === 'primitive')) {
    const types = operand instanceof LambdaOperand ? results.map(({ type }) => type) : [operand.exactResult];
    return types.length > 0 && types.every((type) => (type?.kind === 'primitive') === wantsPrimitive);
  }
  return results.length > 0 ? results.every((result) => suitsBetter(one, other, result)) : isSubtype(one, other);
}
