import { NullPointerException } from './exceptions.ts';

export function nonNull<Value>(value: Value | null, message: string | null = null): Value {
  if (value === null) throw new NullPointerException(message);
  return value;
}
