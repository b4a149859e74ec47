import { Access, type ClassFile, type Field, type InnerClass, type NameAndType } from '../../classfile/model.ts';
import type { Class } from '../../runtime/classes.ts';
import { LinkedMethod } from './LinkedMethod.ts';
import type { Linker } from './Linker.ts';

/** A class in its place in Java's hierarchy, whether it is translated or part of the library. */
export abstract class LinkedClass {
  readonly name: string;
  readonly superclass: LinkedClass | undefined;
  readonly interfaces: readonly LinkedClass[];
  /** In the order in which methods are looked for: itself, its superclasses, then interfaces before those they extend. */
  readonly supertypes: ReadonlySet<LinkedClass>;
  /** Of the class behind a lambda: the class in which the lambda was written. */
  readonly host: LinkedClass | undefined;

  #methods: Map<string, LinkedMethod[]> | undefined;

  constructor(
    readonly linker: Linker,
    /** For a library class, the real class's signatures. */
    readonly file: ClassFile,
    host?: LinkedClass,
  ) {
    this.name = file.name;
    this.host = host;
    this.superclass = file.superName === null ? undefined : linker.require(file.superName);
    this.interfaces = file.interfaces.map((name) => linker.require(name));
    const inherited = [this.superclass ?? [], this.interfaces].flat().flatMap((above) => [...above.supertypes]);
    const interfaces = inherited.filter((above) => above.isInterface);
    interfaces.sort((left, right) => right.supertypes.size - left.supertypes.size);
    this.supertypes = new Set([this, ...inherited.filter((above) => !above.isInterface), ...interfaces]);
  }

  /** The JavaScript class, which is also the `Class` object. */
  abstract get type(): Class;
  abstract get isLibrary(): boolean;
  /** False for a real class that the library lacks. */
  abstract get isImplemented(): boolean;

  get javaName(): string {
    return this.name.replaceAll('/', '.');
  }

  /** Undefined for a top-level class. */
  get nesting(): InnerClass | undefined {
    return this.file.innerClasses?.find(({ name }) => name === this.name);
  }

  get simpleName(): string {
    return this.nesting ? (this.nesting.simpleName ?? '') : this.name.slice(this.name.lastIndexOf('/') + 1);
  }

  get isInterface(): boolean {
    return (this.file.access & Access.INTERFACE) !== 0;
  }

  get isAbstract(): boolean {
    return (this.file.access & (Access.ABSTRACT | Access.INTERFACE)) !== 0;
  }

  get nearestLibraryClass(): LinkedClass {
    return this.isLibrary ? this : this.superclass!.nearestLibraryClass;
  }

  /** Of a translated class: the library class whose constructor makes its objects, if there is one. */
  get libraryBase(): LinkedClass | undefined {
    const base = this.nearestLibraryClass;
    return base.superclass && base.name !== 'java/lang/Record' ? base : undefined;
  }

  get methods(): LinkedMethod[] {
    return [...this.#methodsByName.values()].flat();
  }

  isA(other: LinkedClass): boolean {
    return this.supertypes.has(other);
  }

  /** The methods of that name that the class declares or inherits, overridden ones included. */
  overloadsOf(name: string): LinkedMethod[] {
    const sources = name.startsWith('<') ? [this] : [...this.supertypes];
    return sources.flatMap((source) => source.#methodsByName.get(name) ?? []);
  }

  findMethod({ name, descriptor }: NameAndType): LinkedMethod | undefined {
    const isInherited = ({ owner, isStatic }: LinkedMethod): boolean =>
      owner === this || !(owner.isInterface && isStatic);
    return this.overloadsOf(name).find((method) => method.descriptor === descriptor && isInherited(method));
  }

  findField({ name, descriptor }: NameAndType): { owner: LinkedClass; field: Field } | undefined {
    for (const owner of this.supertypes) {
      const field = owner.file.fields.find((own) => own.name === name && own.descriptor === descriptor);
      if (field) return { owner, field };
    }
    return undefined;
  }

  get #methodsByName(): Map<string, LinkedMethod[]> {
    if (!this.#methods) {
      const methods = new Map<string, LinkedMethod[]>();
      for (const declaration of this.file.methods) {
        methods.set(declaration.name, [...(methods.get(declaration.name) ?? []), new LinkedMethod(this, declaration)]);
      }
      this.#methods = methods;
    }
    return this.#methods;
  }
}
