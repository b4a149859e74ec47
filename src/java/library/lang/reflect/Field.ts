import { typeNameOf } from '../../../classfile/descriptors.ts';
import { Access, type Field as Declaration } from '../../../classfile/model.ts';
import { type Class, defineClass } from '../../../runtime/classes.ts';
import { classOf, nameOfClass } from '../../../runtime/objects.ts';
import { IllegalAccessException, IllegalArgumentException } from '../exceptions.ts';
import { AccessibleObject } from './AccessibleObject.ts';
import { isAssignable } from './assignment.ts';
import { box, unbox } from './boxing.ts';
import { Modifier } from './Modifier.ts';

export class Field extends AccessibleObject<Declaration> {
  static {
    defineClass(this, 'java.lang.reflect.Field');
  }

  getType(): Class {
    return this.owner.linker.typeOf(this.declaration.descriptor);
  }

  isEnumConstant(): boolean {
    return this.has(Access.ENUM);
  }

  get(object: unknown): unknown {
    return this.accessor(this.has(Access.STATIC) ? 'getstatic' : 'getfield')(...this.#receiver(object));
  }

  set(object: unknown, value: unknown): void {
    if (this.has(Access.FINAL) && (this.has(Access.STATIC) || !this.isAccessible())) {
      throw new IllegalAccessException(this.#refusal(value));
    }
    if (!isAssignable(this.owner.linker, value, this.declaration.descriptor)) {
      throw new IllegalArgumentException(this.#refusal(value));
    }
    this.accessor(this.has(Access.STATIC) ? 'putstatic' : 'putfield')(...this.#receiver(object), value);
  }

  getBoolean(object: unknown): boolean {
    return Boolean(unbox(this.get(object)));
  }

  getInt(object: unknown): number {
    return Number(unbox(this.get(object)));
  }

  getLong(object: unknown): bigint {
    return BigInt(unbox(this.get(object)));
  }

  getDouble(object: unknown): number {
    return Number(unbox(this.get(object)));
  }

  setBoolean(object: unknown, value: boolean): void {
    this.set(object, box(value, 'Z'));
  }

  setInt(object: unknown, value: number): void {
    this.set(object, box(value, 'I'));
  }

  setLong(object: unknown, value: bigint): void {
    this.set(object, box(value, 'J'));
  }

  setDouble(object: unknown, value: number): void {
    this.set(object, box(value, 'D'));
  }

  override toString(): string {
    return `${Modifier.toString(this.getModifiers())} ${typeNameOf(this.declaration.descriptor)} ${this.#fullName}`.trim();
  }

  get #fullName(): string {
    return `${this.owner.javaName}.${this.getName()}`;
  }

  #receiver(object: unknown): unknown[] {
    return this.receiver(object, () => new IllegalArgumentException(this.#refusal(object)));
  }

  #refusal(value: unknown): string {
    const kind = Modifier.toString(this.getModifiers() & (Access.STATIC | Access.FINAL));
    const field = `${kind} ${typeNameOf(this.declaration.descriptor)} field ${this.#fullName}`.trim();
    return `Can not set ${field} to ${value === null ? 'null value' : nameOfClass(classOf(value))}`;
  }
}
