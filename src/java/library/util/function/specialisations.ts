// The suppliers, and the functions that take or give primitives.
import { type Class, defineInterface } from '../../../runtime/classes.ts';
import { lambda } from '../../../runtime/lambda.ts';
import { methodOf } from './methodOf.ts';

function functionalInterface(name: string, functional: string): Class {
  const type = class {};
  defineInterface(type, `java.util.function.${name}`, { functional });
  return type;
}

function unaryOperatorInterface(name: string, functional: string): Class {
  const call = (operator: Operator, value: unknown): unknown => methodOf(operator, functional)(value);

  abstract class Operator {
    static {
      defineInterface(this, `java.util.function.${name}`, { functional });
    }

    static identity(): Operator {
      return lambda(Operator, (value: unknown) => value);
    }

    andThen(next: Operator): Operator {
      return lambda(Operator, (value: unknown) => call(next, call(this, value)));
    }

    compose(first: Operator): Operator {
      return first.andThen(this);
    }
  }
  return Operator;
}

export const Supplier = functionalInterface('Supplier', 'get');
export const BooleanSupplier = functionalInterface('BooleanSupplier', 'getAsBoolean');

export const IntSupplier = functionalInterface('IntSupplier', 'getAsInt');
export const IntFunction = functionalInterface('IntFunction', 'apply');
export const IntUnaryOperator = unaryOperatorInterface('IntUnaryOperator', 'applyAsInt');
export const IntBinaryOperator = functionalInterface('IntBinaryOperator', 'applyAsInt');
export const ToIntFunction = functionalInterface('ToIntFunction', 'applyAsInt');
export const ToIntBiFunction = functionalInterface('ToIntBiFunction', 'applyAsInt');
export const LongToIntFunction = functionalInterface('LongToIntFunction', 'applyAsInt');
export const DoubleToIntFunction = functionalInterface('DoubleToIntFunction', 'applyAsInt');

export const LongSupplier = functionalInterface('LongSupplier', 'getAsLong');
export const LongFunction = functionalInterface('LongFunction', 'apply');
export const LongUnaryOperator = unaryOperatorInterface('LongUnaryOperator', 'applyAsLong');
export const LongBinaryOperator = functionalInterface('LongBinaryOperator', 'applyAsLong');
export const ToLongFunction = functionalInterface('ToLongFunction', 'applyAsLong');
export const ToLongBiFunction = functionalInterface('ToLongBiFunction', 'applyAsLong');
export const IntToLongFunction = functionalInterface('IntToLongFunction', 'applyAsLong');
export const DoubleToLongFunction = functionalInterface('DoubleToLongFunction', 'applyAsLong');

export const DoubleSupplier = functionalInterface('DoubleSupplier', 'getAsDouble');
export const DoubleFunction = functionalInterface('DoubleFunction', 'apply');
export const DoubleUnaryOperator = unaryOperatorInterface('DoubleUnaryOperator', 'applyAsDouble');
export const DoubleBinaryOperator = functionalInterface('DoubleBinaryOperator', 'applyAsDouble');
export const ToDoubleFunction = functionalInterface('ToDoubleFunction', 'applyAsDouble');
export const ToDoubleBiFunction = functionalInterface('ToDoubleBiFunction', 'applyAsDouble');
export const IntToDoubleFunction = functionalInterface('IntToDoubleFunction', 'applyAsDouble');
export const LongToDoubleFunction = functionalInterface('LongToDoubleFunction', 'applyAsDouble');
