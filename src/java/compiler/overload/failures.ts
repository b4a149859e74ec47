// The messages for a call that means no method, or more than one.
import { brokenTarget, incompatible } from '../attribute/Target.ts';
import { indentedLines, message, type Message, type MessagePart } from '../diagnostics/message.ts';
import { kindName } from '../diagnostics/render.ts';
import { Flag, has } from '../model/flags.ts';
import { constructorName } from '../model/symbols.ts';
import { accessDenied } from '../scope/access.ts';
import { ambiguous, cannotFind, type Location } from '../scope/problems.ts';
import { report } from '../scope/Scope.ts';
import { isErroneous } from '../types/substitution.ts';
import { classBounds } from '../types/supertypes.ts';
import type { CallSite } from './applicability.ts';
import type { Rejection, Resolution } from './resolve.ts';

/** Reports a failed resolution, unless an argument is to blame, and finishes the arguments. */
export function reportUnresolved(call: CallSite, resolution: Resolution, location?: Location): void {
  const isEcho = isErroneous(call.site) || call.args.some(({ type }) => type && isErroneous(type));
  if (!isEcho && resolution.outcome === 'inapplicable') reportRejections(call, resolution.rejections);
  else if (!isEcho) report(call.scope, call.place, explain(call, resolution, location));
  abandonArguments(call);
}

export function abandonArguments({ args }: Pick<CallSite, 'args'>): void {
  for (const argument of args) argument.check(brokenTarget);
}

export function explain(call: CallSite, resolution: Resolution, location?: Location): Message {
  switch (resolution.outcome) {
    case 'found':
    case 'inaccessible':
      return accessDenied(resolution.choice.method);
    case 'ambiguous':
      return ambiguous(displayName(call), resolution.choices[0].method, resolution.choices[1].method);
    case 'inapplicable':
      return resolution.rejections.length === 1 ? cannotApply(call, resolution.rejections[0]) : noneSuitable(call, resolution.rejections);
    case 'missing': {
      const typeArguments = call.typeArguments.length > 0 ? message`<${call.typeArguments}>` : '';
      return cannotFind(kindOf(call), message`${typeArguments}${displayName(call)}(${argumentList(call)})`, location);
    }
  }
}

/** Like javac, this leaves out the candidates of the wrong length, and reports a lone bad argument at the argument. */
export function reportRejections(call: CallSite, rejections: readonly Rejection[]): void {
  const plausible = rejections.filter(({ isArity }) => !isArity);
  const shown = plausible.length > 0 ? plausible : rejections;
  const argument = shown.length === 1 ? shown[0].argument : undefined;
  if (argument || (shown.length > 1 && shown.length < rejections.length)) {
    call.scope.file.compilation.report((log) => (log.hasSimplified = true));
  }
  if (argument) report(call.scope, argument.place, incompatible(argument.reason));
  else report(call.scope, call.place, explain(call, { outcome: 'inapplicable', rejections: shown }));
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

function cannotApply(call: CallSite, { candidate: { method, type }, reason }: Rejection): Message {
  const { owner } = method;
  return message`${kindOf(call)} ${displayName(call)} in ${has(owner, Flag.Record) ? 'record' : kindName(owner)} ${owner.type} cannot be applied to given types;
required: ${orNone(type.parameters)}
found:    ${orNone(argumentList(call))}
reason: ${reason}`;
}

function noneSuitable(call: CallSite, rejections: readonly Rejection[]): Message {
  const owners = [...new Set(rejections.map(({ candidate }) => candidate.method.owner))].reverse();
  const lines = owners
    .flatMap((owner) => rejections.filter(({ candidate }) => candidate.method.owner === owner))
    .map(({ candidate: { method }, reason }) => message`${kindOf(call)} ${method.owner}.${method} is not applicable\n(${reason})`);
  return message`no suitable ${kindOf(call)} found for ${displayName(call)}(${orNone(argumentList(call))})${indentedLines(lines)}`;
}
