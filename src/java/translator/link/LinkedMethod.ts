import { type MethodType, packageOf, parseMethodDescriptor, typeNameOf } from '../../classfile/descriptors.ts';
import { Access, type Code, type Method, type NameAndType } from '../../classfile/model.ts';
import { AbstractMethodError, UnsatisfiedLinkError, VerifyError } from '../../library/lang/errors.ts';
import type { Member } from './binding.ts';
import type { LinkedClass } from './LinkedClass.ts';

/** Such as `java.util.List.add(int, java.lang.Object)`. */
export const describeSignature = (owner: LinkedClass, { name, descriptor }: NameAndType): string =>
  `${owner.javaName}.${name}(${parseMethodDescriptor(descriptor).parameters.map(typeNameOf).join(', ')})`;

export class LinkedMethod {
  readonly name: string;
  readonly descriptor: string;
  #type: MethodType | undefined;

  constructor(
    readonly owner: LinkedClass,
    readonly declaration: Method,
  ) {
    this.name = declaration.name;
    this.descriptor = declaration.descriptor;
  }

  /**
   * The method as a function, translated on first use. A getter, unlike a stub that replaces itself, lets each call
   * site see one function only, which the JIT can then inline.
   */
  get code(): Member {
    const value = this.declaration.code ? this.owner.linker.translate(this) : (): never => this.#failWithoutCode();
    Object.defineProperty(this, 'code', { value });
    return value;
  }

  get body(): Code {
    return this.declaration.code!;
  }

  get type(): MethodType {
    return (this.#type ??= parseMethodDescriptor(this.descriptor));
  }

  get signature(): string {
    return this.name + this.descriptor;
  }

  get description(): string {
    return describeSignature(this.owner, this);
  }

  /** The property through which translated code calls the method. Methods that override each other share it. */
  get key(): string {
    const scope = this.isPackagePrivate ? packageOf(this.owner.name) : '*';
    return this.owner.linker.keyFor(this.name, `${this.descriptor} ${scope}`);
  }

  get isConstructor(): boolean {
    return this.name === '<init>';
  }

  get isStatic(): boolean {
    return this.has(Access.STATIC) || this.name === '<clinit>';
  }

  get isPrivate(): boolean {
    return this.has(Access.PRIVATE);
  }

  get isPackagePrivate(): boolean {
    return !this.has(Access.PUBLIC | Access.PROTECTED | Access.PRIVATE);
  }

  get isVirtual(): boolean {
    return !this.isStatic && !this.isPrivate && !this.isConstructor;
  }

  get isAbstract(): boolean {
    return this.has(Access.ABSTRACT);
  }

  get isVarargs(): boolean {
    return this.has(Access.VARARGS);
  }

  get isMain(): boolean {
    return this.isStatic && this.has(Access.PUBLIC) && this.signature === 'main([Ljava/lang/String;)V';
  }

  /** Stack traces leave out the glue behind lambdas, and the accessors that Java 17's own classes do without. */
  get isHidden(): boolean {
    const isAccessor = this.has(Access.SYNTHETIC) && (this.name.startsWith('access$') || this.isConstructor);
    return isAccessor || this.owner.host !== undefined;
  }

  /** Whether it has any of the flags. */
  has(flags: number): boolean {
    return (this.declaration.access & flags) !== 0;
  }

  invalid(problem: string): VerifyError {
    return new VerifyError(`${problem} in ${this.description}`);
  }

  #failWithoutCode(): never {
    const signature = `'${typeNameOf(this.type.result)} ${this.description}'`;
    throw this.has(Access.NATIVE) ? new UnsatisfiedLinkError(signature) : new AbstractMethodError(signature);
  }
}
