import { defineInterface } from '../../runtime/classes.ts';
import { Double } from '../lang/Double.ts';
import { Integer } from '../lang/Integer.ts';
import { Long } from '../lang/Long.ts';
import { iteratorOver, JavaIterator } from './JavaIterator.ts';

export abstract class PrimitiveIterator<Value> extends JavaIterator<object> {
  static {
    defineInterface(this, 'java.util.PrimitiveIterator');
  }

  protected readonly values: JavaIterator<Value>;

  constructor(values: Iterable<Value>) {
    super();
    this.values = iteratorOver(values);
  }

  hasNext(): boolean {
    return this.values.hasNext();
  }
}

export class IntIterator extends PrimitiveIterator<number> {
  static {
    defineInterface(this, 'java.util.PrimitiveIterator$OfInt');
  }

  next(): Integer {
    return Integer.valueOf(this.nextInt());
  }

  nextInt(): number {
    return this.values.next();
  }
}

export class LongIterator extends PrimitiveIterator<bigint> {
  static {
    defineInterface(this, 'java.util.PrimitiveIterator$OfLong');
  }

  next(): Long {
    return Long.valueOf(this.nextLong());
  }

  nextLong(): bigint {
    return this.values.next();
  }
}

export class DoubleIterator extends PrimitiveIterator<number> {
  static {
    defineInterface(this, 'java.util.PrimitiveIterator$OfDouble');
  }

  next(): Double {
    return Double.valueOf(this.nextDouble());
  }

  nextDouble(): number {
    return this.values.next();
  }
}
