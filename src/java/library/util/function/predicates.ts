import { type Class, defineInterface } from '../../../runtime/classes.ts';
import { lambda } from '../../../runtime/lambda.ts';
import { areEqual } from '../../../runtime/objects.ts';
import type { Tests } from './shapes.ts';

function predicateInterface(name: string): Class<Tests<unknown[]>> {
  abstract class Condition implements Tests<unknown[]> {
    static {
      defineInterface(this, `java.util.function.${name}`, { functional: 'test' });
    }

    static not(condition: Tests<unknown[]>): Condition {
      return lambda(Condition, (...args: unknown[]) => !condition.test(...args));
    }

    static isEqual(wanted: unknown): Condition {
      return lambda(Condition, (value: unknown) => areEqual(wanted, value));
    }

    abstract test(...args: unknown[]): boolean;

    negate(): Condition {
      return Condition.not(this);
    }

    and(other: Tests<unknown[]>): Condition {
      return lambda(Condition, (...args: unknown[]) => this.test(...args) && other.test(...args));
    }

    or(other: Tests<unknown[]>): Condition {
      return lambda(Condition, (...args: unknown[]) => this.test(...args) || other.test(...args));
    }
  }
  return Condition;
}

export const Predicate = predicateInterface('Predicate');
export const BiPredicate = predicateInterface('BiPredicate');
export const IntPredicate = predicateInterface('IntPredicate');
export const LongPredicate = predicateInterface('LongPredicate');
export const DoublePredicate = predicateInterface('DoublePredicate');
