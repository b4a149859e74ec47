import { defineInterface } from '../../../runtime/classes.ts';
import { lambda } from '../../../runtime/lambda.ts';
import type { Applies, Compares } from './shapes.ts';

export abstract class JavaFunction<Input, Output> {
  static {
    defineInterface(this, 'java.util.function.Function', { functional: 'apply' });
  }

  static identity<Value>(): JavaFunction<Value, Value> {
    return lambda(UnaryOperator<Value>, (value: Value) => value);
  }

  abstract apply(input: Input): Output;

  andThen<Result>(next: Applies<[Output], Result>): JavaFunction<Input, Result> {
    return lambda(JavaFunction<Input, Result>, (input: Input) => next.apply(this.apply(input)));
  }

  compose<Source>(first: Applies<[Source], Input>): JavaFunction<Source, Output> {
    return lambda(JavaFunction<Source, Output>, (source: Source) => this.apply(first.apply(source)));
  }
}

export abstract class UnaryOperator<Value> extends JavaFunction<Value, Value> {
  static {
    defineInterface(this, 'java.util.function.UnaryOperator', { functional: 'apply' });
  }
}

export abstract class BiFunction<First, Second, Output> {
  static {
    defineInterface(this, 'java.util.function.BiFunction', { functional: 'apply' });
  }

  abstract apply(first: First, second: Second): Output;

  andThen<Result>(next: Applies<[Output], Result>): BiFunction<First, Second, Result> {
    return lambda(BiFunction<First, Second, Result>, (first: First, second: Second) =>
      next.apply(this.apply(first, second)),
    );
  }
}

export abstract class BinaryOperator<Value> extends BiFunction<Value, Value, Value> {
  static {
    defineInterface(this, 'java.util.function.BinaryOperator', { functional: 'apply' });
  }

  static minBy<Value>(comparator: Compares<Value>): BinaryOperator<Value> {
    return lambda(BinaryOperator<Value>, (left: Value, right: Value) =>
      comparator.compare(left, right) <= 0 ? left : right,
    );
  }

  static maxBy<Value>(comparator: Compares<Value>): BinaryOperator<Value> {
    return lambda(BinaryOperator<Value>, (left: Value, right: Value) =>
      comparator.compare(left, right) >= 0 ? left : right,
    );
  }
}
