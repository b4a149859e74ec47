import { parseMethodDescriptor, typeNameOf } from '../../../classfile/descriptors.ts';
import { Access, type Method as Declaration, type MethodHandle } from '../../../classfile/model.ts';
import { type Class, defineClass } from '../../../runtime/classes.ts';
import { IllegalArgumentException, InstantiationException } from '../exceptions.ts';
import { toThrowable } from '../thrown.ts';
import { AccessibleObject } from './AccessibleObject.ts';
import { isAssignable } from './assignment.ts';
import { InvocationTargetException } from './exceptions.ts';
import { Modifier } from './Modifier.ts';

export abstract class Executable extends AccessibleObject<Declaration> {
  static {
    defineClass(this, 'java.lang.reflect.Executable');
  }

  getParameterTypes(): Class[] {
    return this.#parameters.map((descriptor) => this.owner.linker.typeOf(descriptor));
  }

  getParameterCount(): number {
    return this.#parameters.length;
  }

  getExceptionTypes(): Class[] {
    return (this.declaration.exceptions ?? []).map((name) => this.owner.linker.require(name).type);
  }

  isVarArgs(): boolean {
    return this.has(Access.VARARGS);
  }

  protected describe(head: string): string {
    const modifiers = Modifier.toString(this.getModifiers() & ~(Access.VARARGS | Access.BRIDGE));
    const thrown = this.declaration.exceptions?.join(',').replaceAll('/', '.');
    const parts = [modifiers, `${head}(${this.#parameters.map(typeNameOf).join(',')})`, thrown && `throws ${thrown}`];
    return parts.filter(Boolean).join(' ');
  }

  protected execute(op: MethodHandle['op'], receiver: unknown[], args: unknown[]): unknown {
    if (args.length !== this.getParameterCount()) throw new IllegalArgumentException('wrong number of arguments');
    if (!this.#parameters.every((type, index) => isAssignable(this.owner.linker, args[index], type))) {
      throw new IllegalArgumentException('argument type mismatch');
    }
    const access = this.accessor(op);
    try {
      return access(...receiver, ...args);
    } catch (error) {
      throw new InvocationTargetException(toThrowable(error));
    }
  }

  get #parameters(): readonly string[] {
    return parseMethodDescriptor(this.declaration.descriptor).parameters;
  }
}

export class Method extends Executable {
  static {
    defineClass(this, 'java.lang.reflect.Method');
  }

  getReturnType(): Class {
    return this.owner.linker.typeOf(this.#result);
  }

  isBridge(): boolean {
    return this.has(Access.BRIDGE);
  }

  isDefault(): boolean {
    return this.owner.isInterface && !this.has(Access.ABSTRACT | Access.STATIC | Access.PRIVATE);
  }

  invoke(object: unknown, ...args: unknown[]): unknown {
    const mismatch = (): Error => new IllegalArgumentException('object is not an instance of declaring class');
    return this.execute(
      this.has(Access.STATIC) ? 'invokestatic' : 'invokevirtual',
      this.receiver(object, mismatch),
      args,
    );
  }

  override toString(): string {
    return this.describe(`${typeNameOf(this.#result)} ${this.owner.javaName}.${this.getName()}`);
  }

  get #result(): string {
    return parseMethodDescriptor(this.declaration.descriptor).result;
  }
}

export class Constructor extends Executable {
  static {
    defineClass(this, 'java.lang.reflect.Constructor');
  }

  override getName(): string {
    return this.owner.javaName;
  }

  newInstance(...args: unknown[]): unknown {
    if (this.owner.isAbstract) throw new InstantiationException();
    if (this.owner.file.access & Access.ENUM)
      throw new IllegalArgumentException('Cannot reflectively create enum objects');
    return this.execute('newinvokespecial', [], args);
  }

  override toString(): string {
    return this.describe(this.getName());
  }
}
