// What the library asks of a function that it is given: the one abstract method, and none of the defaults.

export interface Accepts<Args extends unknown[]> {
  accept(...args: Args): void;
}

export interface Applies<Args extends unknown[], Result> {
  apply(...args: Args): Result;
}

export interface Tests<Args extends unknown[]> {
  test(...args: Args): boolean;
}

export interface Supplies<Result> {
  get(): Result;
}

export interface Compares<Value> {
  compare(left: Value, right: Value): number;
}

export interface AppliesAsInt<Args extends unknown[]> {
  applyAsInt(...args: Args): number;
}

export interface AppliesAsLong<Args extends unknown[]> {
  applyAsLong(...args: Args): bigint;
}

export interface AppliesAsDouble<Args extends unknown[]> {
  applyAsDouble(...args: Args): number;
}
