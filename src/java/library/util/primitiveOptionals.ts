import { defineClass } from '../../runtime/classes.ts';
import { classOf, hashOf, nameOfClass, stringOf } from '../../runtime/objects.ts';
import { Double } from '../lang/Double.ts';
import { Integer } from '../lang/Integer.ts';
import { Long } from '../lang/Long.ts';
import { doubleStreamOf, intStreamOf, longStreamOf } from './onDemand.ts';
import { Maybe } from './Optional.ts';
import type { DoubleStream } from './stream/DoubleStream.ts';
import type { IntStream } from './stream/IntStream.ts';
import type { LongStream } from './stream/LongStream.ts';

abstract class PrimitiveOptional<Value> extends Maybe<Value> {
  static of<Value, Result>(this: new (value: Value) => Result, value: Value): Result {
    return new this(value);
  }

  static empty<Result>(this: new (value: null) => Result): Result {
    return new this(null);
  }

  protected abstract box(value: Value): object;

  equals(other: unknown): boolean {
    return other instanceof PrimitiveOptional && classOf(other) === classOf(this) && Object.is(other.value, this.value);
  }

  hashCode(): number {
    return this.value === null ? 0 : hashOf(this.box(this.value));
  }

  override toString(): string {
    const name = nameOfClass(classOf(this)).slice('java.util.'.length);
    return this.value === null ? `${name}.empty` : `${name}[${stringOf(this.box(this.value))}]`;
  }
}

export class OptionalInt extends PrimitiveOptional<number> {
  static {
    defineClass(this, 'java.util.OptionalInt');
  }

  getAsInt(): number {
    return this.orElseThrow();
  }

  orElseGet(fallback: { getAsInt(): number }): number {
    return this.value ?? fallback.getAsInt();
  }

  stream(): IntStream {
    return intStreamOf(this.contents);
  }

  protected box(value: number): Integer {
    return new Integer(value);
  }
}

export class OptionalLong extends PrimitiveOptional<bigint> {
  static {
    defineClass(this, 'java.util.OptionalLong');
  }

  getAsLong(): bigint {
    return this.orElseThrow();
  }

  orElseGet(fallback: { getAsLong(): bigint }): bigint {
    return this.value ?? fallback.getAsLong();
  }

  stream(): LongStream {
    return longStreamOf(this.contents);
  }

  protected box(value: bigint): Long {
    return new Long(value);
  }
}

export class OptionalDouble extends PrimitiveOptional<number> {
  static {
    defineClass(this, 'java.util.OptionalDouble');
  }

  getAsDouble(): number {
    return this.orElseThrow();
  }

  orElseGet(fallback: { getAsDouble(): number }): number {
    return this.value ?? fallback.getAsDouble();
  }

  stream(): DoubleStream {
    return doubleStreamOf(this.contents);
  }

  protected box(value: number): Double {
    return new Double(value);
  }
}
