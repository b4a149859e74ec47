// Calls into the TypeScript library, by the rules of docs/library.md.
import { isReference } from '../../classfile/descriptors.ts';
import { notImplemented } from '../../library/lang/errors.ts';
import { findFactory, findInherited, findStatic, memberOf, RECEIVER_FIRST, suffixedName } from '../link/binding.ts';
import type { LinkedClass } from '../link/LinkedClass.ts';
import type { LinkedMethod } from '../link/LinkedMethod.ts';
import { OBJECT_METHODS, SUPER_OBJECT_METHODS } from '../link/objectMethods.ts';
import { quote } from '../Script.ts';
import { throwLacking, throwNotImplemented, throwNullPointer, typeArray } from '../support.ts';
import type { Call } from './calls.ts';
import { type Emitter, SCRATCH } from './Emitter.ts';
import { describeMethod, nullMessage } from './nullMessages.ts';
import { handOver, type Value } from './values.ts';

/** String methods that are one operation in JavaScript. */
const STRING_INTRINSICS = new Map<string, (text: string, argument: string) => string>([
  ['length', (text) => `${text}.length`],
  ['isEmpty', (text) => `(${text} === '')`],
  ['equals', (text, other) => `(${text} === ${other})`],
  ['toString', (text) => text],
]);

const TAKES_NULL_FOR_NONE = /^(format|printf|invoke|newInstance|get(Declared)?(Method|Constructor))$/;

/** The plain member of a varargs method has a rest parameter; a suffixed one takes the array. */
export function libraryArguments(emitter: Emitter, { method, args }: Call, isPlain: boolean): string[] {
  const codes = args.map((arg, index) => handOver(arg, method.type.parameters[index]));
  if (!isPlain || !method.isVarargs) return codes;
  const ifNull = TAKES_NULL_FOR_NONE.test(method.name) ? '[]' : emitter.call(throwNullPointer, 'null');
  return codes.with(-1, `...(${codes.at(-1)} ?? ${ifNull})`);
}

export function callLibrary(emitter: Emitter, call: Call): string {
  const code = call.receiver ? callOn(emitter, call, call.receiver) : callStatic(emitter, call);
  const { result, parameters } = call.method.type;
  // An `Object[]` stands for any `T[]` when the method is given the means to make one.
  const isGeneric = result === '[Ljava/lang/Object;' && (parameters.length > 0 || call.method.name !== 'toArray');
  if (result[0] !== '[' || !isReference(result.slice(1)) || isGeneric) return code;
  return emitter.call(typeArray, code, emitter.link(emitter.linker.typeOf(result.slice(1))));
}

export function constructLibraryObject(emitter: Emitter, call: Call): string {
  const { named, method } = call;
  if (!named.isImplemented) throw notImplemented(named.javaName);
  const factory = findFactory(named.type, method);
  const args = libraryArguments(emitter, call, !factory?.includes('$')).join(', ');
  return `${emitter.mark}${factory ? `${emitter.link(named.type)}.${factory}` : `new ${emitter.link(named.type)}`}(${args})`;
}

function callStatic(emitter: Emitter, call: Call, receiver: string[] = []): string {
  const { named, method } = call;
  for (const { type } of [named.nearestLibraryClass, method.owner]) {
    const name = findStatic(type, method);
    if (!name) continue;
    const args = [...receiver, ...libraryArguments(emitter, call, name === method.name)];
    return `${emitter.link(type)}${emitter.mark}.${name}(${args.join(', ')})`;
  }
  throw notImplemented(method.description);
}

function callOn(emitter: Emitter, call: Call, receiver: Value): string {
  const { op, named, method } = call;
  const action = `invoke "${describeMethod(call.reference)}"`;
  const args = (): string[] => libraryArguments(emitter, call, true);
  const intrinsic = named.name === 'java/lang/String' ? STRING_INTRINSICS.get(method.name) : undefined;
  if (intrinsic) return intrinsic(emitter.nonNull(receiver, action), args()[0]);
  if (op === 'invokespecial') return callSuper(emitter, call, receiver);

  const general = OBJECT_METHODS.get(method.signature);
  if (general && (named.isInterface || !named.isImplemented || !memberOf(named.type.prototype, method.name))) {
    return emitter.call(general, emitter.nonNull(receiver, action), ...args());
  }
  if (RECEIVER_FIRST.has(named.name)) return callStatic(emitter, call, [emitter.nonNull(receiver, action)]);
  const string = emitter.linker.require('java/lang/String');
  if (string.isA(named)) return callOnStringOrObject(emitter, call, string, emitter.nonNull(receiver, action));
  return callMember(emitter, call, receiver, action);
}

function callSuper(emitter: Emitter, call: Call, receiver: Value): string {
  const { named, method } = call;
  const found = findInherited(named, [suffixedName(method), method.name]);
  if (found) {
    const args = [receiver.code, ...libraryArguments(emitter, call, found.name === method.name)];
    return `${emitter.mark}${emitter.link(found.member)}.call(${args.join(', ')})`;
  }
  const general = SUPER_OBJECT_METHODS.get(method.signature);
  if (!general) throw notImplemented(method.description);
  return emitter.call(general, receiver.code, ...libraryArguments(emitter, call, true));
}

/** For `CharSequence`, the one interface of `String` that has methods beyond those of `OBJECT_METHODS`. */
function callOnStringOrObject(emitter: Emitter, call: Call, string: LinkedClass, object: string): string {
  const method = string.findMethod(call.method)!;
  const isString = `typeof (${SCRATCH} = ${object}) === 'string'`;
  const onString = callStatic(emitter, { ...call, named: string, method }, [SCRATCH]);
  const onObject = callMember(emitter, call, { code: SCRATCH, effect: 'reads' }, '');
  return `(${isString} ? ${onString} : ${onObject})`;
}

function callMember(emitter: Emitter, call: Call, receiver: Value, action: string): string {
  const { named, method } = call;
  const suffixed = suffixedName(method);
  const invocation = (object: string, name: string): string =>
    `${object}${emitter.mark}.${name}(${libraryArguments(emitter, call, name === method.name).join(', ')})`;
  const known = [suffixed, method.name].find((name) => memberOf(named.type.prototype, name));
  if (known) return invocation(emitter.nonNull(receiver, action), known);

  // An abstract method leaves no trace in its class, so the object itself must be asked.
  const plainCall = (object: Value): string =>
    invocation(requireMember(emitter, object, method.name, action, method.description), method.name);
  if (!mayBeSuffixed(named, method)) return plainCall(receiver);
  const onScratch = plainCall({ ...receiver, code: SCRATCH });
  return `((${SCRATCH} = ${receiver.code})?.${suffixed} ? ${invocation(SCRATCH, suffixed)} : ${onScratch})`;
}

const mayBeSuffixed = (named: LinkedClass, method: LinkedMethod): boolean =>
  method.type.parameters.some((type) => !isReference(type)) && named.overloadsOf(method.name).length > 1;

/** The object's code, with a check that it is not null and has a library member. */
export function requireMember(emitter: Emitter, object: Value, key: string, action: string, member: string): string {
  const failure = object.isNonNull
    ? emitter.call(throwNotImplemented, quote(member))
    : emitter.call(throwLacking, SCRATCH, quote(nullMessage(action, object)), quote(member));
  return `((${SCRATCH} = ${object.code})?.[${quote(key)}] !== void 0 ? ${SCRATCH} : ${failure})`;
}
