import { defineClass } from '../../runtime/classes.ts';
import { areEqual, hashOf, stringOf } from '../../runtime/objects.ts';
import type { Runnable } from '../lang/interfaces.ts';
import { nonNull } from '../lang/nonNull.ts';
import { NoSuchElementException } from './exceptions.ts';
import type { Accepts, Applies, Supplies, Tests } from './function/shapes.ts';
import { streamOf } from './onDemand.ts';
import type { Stream } from './stream/Stream.ts';

/** What `Optional` and its primitive forms share. */
export abstract class Maybe<Value> {
  constructor(protected readonly value: Value | null) {}

  isPresent(): boolean {
    return this.value !== null;
  }

  isEmpty(): boolean {
    return this.value === null;
  }

  ifPresent(action: Accepts<[Value]>): void {
    if (this.value !== null) action.accept(this.value);
  }

  ifPresentOrElse(action: Accepts<[Value]>, otherwise: Runnable): void {
    if (this.value === null) otherwise.run();
    else action.accept(this.value);
  }

  orElse(fallback: Value): Value {
    return this.value ?? fallback;
  }

  orElseThrow(exception?: Supplies<Error>): Value {
    if (this.value === null) throw exception?.get() ?? new NoSuchElementException('No value present');
    return this.value;
  }

  protected get contents(): Value[] {
    return this.value === null ? [] : [this.value];
  }
}

/** A value, or the lack of one. */
export class Optional<Value> extends Maybe<Value> {
  static {
    defineClass(this, 'java.util.Optional');
  }

  static empty<Value>(): Optional<Value> {
    return EMPTY;
  }

  static of<Value>(value: Value): Optional<Value> {
    return new Optional(nonNull(value));
  }

  static ofNullable<Value>(value: Value | null): Optional<Value> {
    return value === null ? EMPTY : new Optional(value);
  }

  get(): Value {
    return this.orElseThrow();
  }

  orElseGet(fallback: Supplies<Value>): Value {
    return this.value ?? fallback.get();
  }

  or(alternative: Supplies<Optional<Value>>): Optional<Value> {
    return this.value === null ? alternative.get() : this;
  }

  filter(condition: Tests<[Value]>): Optional<Value> {
    return this.value !== null && condition.test(this.value) ? this : EMPTY;
  }

  map<Result>(mapper: Applies<[Value], Result | null>): Optional<Result> {
    return this.value === null ? EMPTY : Optional.ofNullable(mapper.apply(this.value));
  }

  flatMap<Result>(mapper: Applies<[Value], Optional<Result>>): Optional<Result> {
    return this.value === null ? EMPTY : nonNull(mapper.apply(this.value));
  }

  stream(): Stream<Value> {
    return streamOf(this.contents);
  }

  equals(other: unknown): boolean {
    return other instanceof Optional && areEqual(this.value, other.value);
  }

  hashCode(): number {
    return hashOf(this.value);
  }

  override toString(): string {
    return this.value === null ? 'Optional.empty' : `Optional[${stringOf(this.value)}]`;
  }
}

const EMPTY = new Optional<never>(null);
