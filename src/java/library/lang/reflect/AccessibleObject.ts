import { descriptorOfClass } from '../../../classfile/descriptors.ts';
import { Access, type Field, type Method, type MethodHandle } from '../../../classfile/model.ts';
import { type Class, defineClass, defineInterface } from '../../../runtime/classes.ts';
import { hashOfString } from '../../../runtime/objects.ts';
import type { Member as Code } from '../../../translator/link/binding.ts';
import { boxedAccessTo } from '../../../translator/link/glue.ts';
import type { LinkedClass } from '../../../translator/link/LinkedClass.ts';
import { TypeTest } from '../../../translator/link/TypeTest.ts';
import { NullPointerException } from '../exceptions.ts';
import { annotationsOf, findAnnotation } from './annotations.ts';

export abstract class Member {
  static {
    defineInterface(this, 'java.lang.reflect.Member');
  }
}

const accessors = new WeakMap<Field | Method, Map<MethodHandle['op'], Code>>();

/** What fields, methods and constructors have in common. Private ones can be used without `setAccessible`. */
export abstract class AccessibleObject<Declaration extends Field | Method = Field | Method> extends Member {
  static {
    defineClass(this, 'java.lang.reflect.AccessibleObject');
  }

  #isAccessible = false;

  constructor(
    protected readonly owner: LinkedClass,
    protected readonly declaration: Declaration,
  ) {
    super();
  }

  static setAccessible(members: AccessibleObject[], isAccessible: boolean): void {
    for (const member of members) member.setAccessible(isAccessible);
  }

  getName(): string {
    return this.declaration.name;
  }

  getDeclaringClass(): Class {
    return this.owner.type;
  }

  getModifiers(): number {
    return this.declaration.access;
  }

  isSynthetic(): boolean {
    return this.has(Access.SYNTHETIC);
  }

  isAccessible(): boolean {
    return this.#isAccessible;
  }

  setAccessible(isAccessible: boolean): void {
    this.#isAccessible = isAccessible;
  }

  trySetAccessible(): boolean {
    return (this.#isAccessible = true);
  }

  getAnnotations(): object[] {
    return annotationsOf(this.declaration);
  }

  getDeclaredAnnotations(): object[] {
    return this.getAnnotations();
  }

  getAnnotation(type: Class): object | null {
    return findAnnotation(this.declaration, type);
  }

  isAnnotationPresent(type: Class): boolean {
    return this.getAnnotation(type) !== null;
  }

  equals(other: unknown): boolean {
    return other instanceof AccessibleObject && other.declaration === this.declaration;
  }

  hashCode(): number {
    return hashOfString(this.owner.javaName) ^ hashOfString(this.getName());
  }

  protected has(flag: number): boolean {
    return (this.declaration.access & flag) !== 0;
  }

  /** A function that uses the member, and takes and gives boxed values. */
  protected accessor(op: MethodHandle['op']): Code {
    const { owner, declaration } = this;
    const known = accessors.get(declaration) ?? new Map<MethodHandle['op'], Code>();
    if (!known.has(op)) {
      const member = {
        owner: owner.name,
        name: declaration.name,
        descriptor: declaration.descriptor,
        isInterface: false,
      };
      accessors.set(declaration, known.set(op, boxedAccessTo(owner, { kind: 'methodHandle', op, member }).code));
    }
    return known.get(op)!;
  }

  /** The object as an argument list, which is empty for a static member. */
  protected receiver(object: unknown, mismatch: () => Error): unknown[] {
    if (this.has(Access.STATIC)) return [];
    if (object === null) throw new NullPointerException();
    if (!new TypeTest(this.owner.linker, descriptorOfClass(this.owner.name)).accepts(object)) throw mismatch();
    return [object];
  }
}
