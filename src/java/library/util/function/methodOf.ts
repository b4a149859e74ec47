/** Turns an object of a functional interface into a function, where the method's name depends on a primitive type. */
export function methodOf<Value>(target: object, name: string): (...values: Value[]) => Value {
  return (Reflect.get(target, name) as (...values: Value[]) => Value).bind(target);
}
