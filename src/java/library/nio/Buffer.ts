import { defineClass } from '../../runtime/classes.ts';
import { IllegalArgumentException, IndexOutOfBoundsException } from '../lang/exceptions.ts';
import { BufferOverflowException, BufferUnderflowException, InvalidMarkException } from './exceptions.ts';

/** Checks that some elements lie within the limit and returns their index. Without an index, moves past them. */
export const claim = Symbol('claim');

export abstract class Buffer {
  static {
    defineClass(this, 'java.nio.Buffer');
  }

  readonly #capacity: number;
  #limit: number;
  #position = 0;
  #mark = -1;

  constructor(capacity: number) {
    this.#capacity = this.#limit = capacity;
  }

  capacity(): number {
    return this.#capacity;
  }

  position(): number;
  position(position: number): this;
  position(position?: number): number | this {
    if (position === undefined) return this.#position;
    checkBound('newPosition', position, 'limit', this.#limit);
    if (this.#mark > position) this.#mark = -1;
    this.#position = position;
    return this;
  }

  limit(): number;
  limit(limit: number): this;
  limit(limit?: number): number | this {
    if (limit === undefined) return this.#limit;
    checkBound('newLimit', limit, 'capacity', this.#capacity);
    this.#limit = limit;
    return this.position(Math.min(this.#position, limit));
  }

  remaining(): number {
    return this.#limit - this.#position;
  }

  hasRemaining(): boolean {
    return this.#position < this.#limit;
  }

  hasArray(): boolean {
    return true;
  }

  mark(): this {
    this.#mark = this.#position;
    return this;
  }

  reset(): this {
    if (this.#mark < 0) throw new InvalidMarkException();
    return this.position(this.#mark);
  }

  rewind(): this {
    this.#mark = -1;
    return this.position(0);
  }

  flip(): this {
    return this.limit(this.#position).rewind();
  }

  clear(): this {
    return this.limit(this.#capacity).rewind();
  }

  [claim](access: 'read' | 'write', count: number, index?: number): number {
    if (index !== undefined) {
      if (index < 0 || index + count > this.#limit) throw new IndexOutOfBoundsException();
      return index;
    }
    if (count > this.remaining())
      throw access === 'read' ? new BufferUnderflowException() : new BufferOverflowException();
    this.#position += count;
    return this.#position - count;
  }
}

function checkBound(name: string, value: number, boundName: string, bound: number): void {
  if (value < 0) throw new IllegalArgumentException(`${name} < 0: (${value} < 0)`);
  if (value > bound) throw new IllegalArgumentException(`${name} > ${boundName}: (${value} > ${bound})`);
}
