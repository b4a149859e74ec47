// The messages for a call that means no method, or more than one.
import { LambdaOperand } from '../attribute/lambdas.ts';
import { brokenTarget, incompatible } from '../attribute/Target.ts';
import { indentedLines, introducing, message, type Message, type MessagePart } from '../diagnostics/message.ts';
import { kindName } from '../diagnostics/render.ts';
import { Flag, has } from '../model/flags.ts';
import { constructorName } from '../model/symbols.ts';
import { errorType } from '../model/types.ts';
import { accessDenied } from '../scope/access.ts';
import { ambiguous, cannotFind, type Location } from '../scope/problems.ts';
import { report } from '../scope/Scope.ts';
import { isErroneous } from '../types/substitution.ts';
import { classBounds } from '../types/supertypes.ts';
import { isBroken, needsInference, type CallSite } from './applicability.ts';
import type { Rejection, Resolution } from './resolve.ts';

/** Reports a failed resolution, unless an argument is to blame, and finishes the arguments. */
export function reportUnresolved(call: CallSite, resolution: Resolution, location?: Location): void {
  const isEcho = isErroneous(call.site) || call.args.some(isBroken);
  if (!isEcho && resolution.outcome === 'inapplicable') reportRejections(call, resolution.rejections);
  else if (!isEcho) report(call.scope, call.place, explain(call, resolution, location));
  if (resolution.outcome === 'inapplicable') recoverFunctions(call, resolution.rejections);
  abandonArguments(call);
}

/** If it is clear which method was meant, its lambdas still get their parameter types, for the sake of their bodies. */
function recoverFunctions(call: CallSite, rejections: readonly Rejection[]): void {
  const [meant, ...others] = rejections.filter(({ isArity }) => !isArity).map(({ candidate }) => candidate);
  if (!meant || others.length > 0 || needsInference(call, meant)) return;
  for (const [index, argument] of call.args.entries()) {
    if (argument instanceof LambdaOperand)
      argument.check({ ...brokenTarget, type: meant.type.parameters[index] ?? errorType });
  }
}

export function abandonArguments({ args }: Pick<CallSite, 'args'>): void {
  for (const argument of args) argument.check(brokenTarget);
}

/** Why a method reference means no method. */
export function explainReference(call: CallSite, resolution: Resolution): Message {
  if (resolution.outcome === 'missing') return explain(call, resolution, call.site);
  const shown = resolution.outcome === 'inapplicable' ? plausibleRejections(call, resolution.rejections) : [];
  if (shown.length !== 1)
    return explain(call, shown.length > 0 ? { outcome: 'inapplicable', rejections: shown } : resolution);
  return shown[0].argument ? incompatible(shown[0].argument.reason) : cannotApply(call, shown[0], '');
}

/** Like javac, this leaves out the candidates of the wrong length, unless there are no others. */
function plausibleRejections(call: CallSite, rejections: readonly Rejection[]): readonly Rejection[] {
  const plausible = rejections.filter(({ isArity, candidate }) => !isArity || needsInference(call, candidate));
  return plausible.length > 0 ? plausible : rejections;
}

function explain(call: CallSite, resolution: Resolution, location?: Location): Message {
  switch (resolution.outcome) {
    case 'found':
    case 'inaccessible':
      return accessDenied(resolution.choice.method);
    case 'ambiguous':
      return ambiguous(displayName(call), resolution.choices[0].method, resolution.choices[1].method);
    case 'inapplicable':
      return resolution.rejections.length === 1
        ? cannotApply(call, resolution.rejections[0])
        : noneSuitable(call, resolution.rejections);
    case 'missing': {
      const typeArguments = call.typeArguments.length > 0 ? message`<${call.typeArguments}>` : '';
      return cannotFind(kindOf(call), message`${typeArguments}${displayName(call)}(${argumentList(call)})`, location);
    }
  }
}

/** If it comes down to one bad argument, that is what is reported. */
export function reportRejections(call: CallSite, rejections: readonly Rejection[]): void {
  const shown = plausibleRejections(call, rejections);
  const argument = shown.length === 1 ? shown[0].argument : undefined;
  const text = argument ? incompatible(argument.reason) : explain(call, { outcome: 'inapplicable', rejections: shown });
  const { compilation, source } = call.scope.file;
  if (!argument && shown.length === rejections.length) report(call.scope, call.place, text);
  else compilation.report((log) => log.simplifiedError(source, argument?.place ?? call.place, text));
}

function kindOf({ name }: CallSite): string {
  return name === constructorName ? 'constructor' : 'method';
}

function displayName({ name, site }: CallSite): string {
  return name === constructorName ? classBounds(site)[0].symbol.name : name;
}

function argumentList({ args }: CallSite): MessagePart[] {
  return args.map(({ description }) => description);
}

const orNone = (list: readonly MessagePart[]): MessagePart => (list.length > 0 ? list : 'no arguments');

function cannotApply(call: CallSite, { candidate: { method, type }, reason }: Rejection, punctuation = ';'): Message {
  const { owner } = method;
  return message`${introducing(type.parameters, argumentList(call))}${kindOf(call)} ${displayName(call)} in ${has(owner, Flag.Record) ? 'record' : kindName(owner)} ${owner.type} cannot be applied to given types${punctuation}
required: ${orNone(type.parameters)}
found:    ${orNone(argumentList(call))}
reason: ${reason}`;
}

function noneSuitable(call: CallSite, rejections: readonly Rejection[]): Message {
  const owners = [...new Set(rejections.map(({ candidate }) => candidate.method.owner))].reverse();
  const lines = owners
    .flatMap((owner) => rejections.filter(({ candidate }) => candidate.method.owner === owner))
    .map(
      ({ candidate: { method, type }, reason }) =>
        message`${kindOf(call)} ${method.owner}.${method.withType(type)} is not applicable\n(${reason})`,
    );
  return message`no suitable ${kindOf(call)} found for ${displayName(call)}(${orNone(argumentList(call))})${indentedLines(lines)}`;
}
