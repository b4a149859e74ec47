import { javaErrorType, runtimeExceptionType } from '../model/library.ts';
import type { Type } from '../model/types.ts';
import { isSubtype } from './subtyping.ts';

/** Whether an exception of this type must be caught or declared. */
export function isChecked(type: Type): boolean {
  return !isSubtype(type, runtimeExceptionType) && !isSubtype(type, javaErrorType);
}

export function isHandled(exception: Type, handlers: readonly Type[]): boolean {
  return !isChecked(exception) || handlers.some((handler) => isSubtype(exception, handler));
}

/** The exceptions that both `throws` clauses allow. */
export function commonExceptions(ones: readonly Type[], others: readonly Type[]): Type[] {
  const within = (clause: readonly Type[]) => (type: Type) => clause.some((allowed) => isSubtype(type, allowed));
  const kept = ones.filter(within(others));
  return [...kept, ...others.filter(within(ones)).filter((type) => !within(kept)(type))];
}
