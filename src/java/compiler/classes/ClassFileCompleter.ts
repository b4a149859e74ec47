import { classOfDescriptor } from '../../classfile/descriptors.ts';
import {
  Access,
  type Attributed,
  type ClassFile,
  type ElementValue,
  type Field,
  type Method,
} from '../../classfile/model.ts';
import { Flag, has } from '../model/flags.ts';
import {
  constructorName,
  MethodSymbol,
  plainHeader,
  VariableSymbol,
  type AnnotationUse,
  type ClassCompleter,
  type ClassHeader,
  type ClassSymbol,
  type Nesting,
} from '../model/symbols.ts';
import { booleanType, type TypeVariable } from '../model/types.ts';
import { SignatureReader } from './SignatureReader.ts';

/** Completes a symbol from its class file, one member name at a time. */
export class ClassFileCompleter implements ClassCompleter {
  #methods?: LazyMembers<Method, MethodSymbol>;
  #fields?: LazyMembers<Field, VariableSymbol>;

  constructor(
    private readonly read: () => ClassFile | undefined,
    private readonly classNamed: (internalName: string) => ClassSymbol,
    private readonly symbol: () => ClassSymbol,
  ) {}

  header(symbol: ClassSymbol): ClassHeader {
    const file = this.read();
    if (!file) return this.#missingHeader(symbol);
    const entry = file.innerClasses?.find(({ name }) => name === file.name);
    const enclosingName = entry?.outerName ?? file.enclosingMethod?.owner;
    const enclosingClass = enclosingName && enclosingName !== file.name ? this.classNamed(enclosingName) : undefined;
    const flags = classFlags(file, entry?.access ?? file.access);
    const signature =
      file.signature ??
      [file.superName ?? [], ...file.interfaces]
        .flat()
        .map((name) => `L${name};`)
        .join('');
    const { typeParameters, supertypes } = this.#reader(signature, enclosingClass).classSignature();
    for (const parameter of typeParameters) parameter.owner = symbol;
    let nesting: Nesting = 'top';
    if (entry && enclosingClass) nesting = entry.outerName ? 'member' : entry.simpleName ? 'local' : 'anonymous';
    const members = (file.innerClasses ?? []).filter(({ outerName }) => outerName === file.name);
    return {
      flags,
      name: entry ? (entry.simpleName ?? '') : lastName(file.name),
      nesting,
      enclosingClass,
      hasOuterInstance: nesting === 'member' && !(flags & (Flag.Static | Flag.Interface)),
      typeParameters,
      superclass: supertypes[0],
      interfaces: supertypes.slice(1),
      permitted: file.permittedSubclasses?.map(this.classNamed) ?? [],
      memberClasses: new Map(members.map(({ name, simpleName }) => [simpleName ?? '', this.classNamed(name)])),
      annotationUse: flags & Flag.Annotation ? this.#annotationUse(file) : undefined,
    };
  }

  methods(name?: string): readonly MethodSymbol[] {
    this.#methods ??= new LazyMembers(this.read()?.methods ?? [], (method) => this.#method(method));
    return this.#methods.named(name);
  }

  fields(name?: string): readonly VariableSymbol[] {
    this.#fields ??= new LazyMembers(this.read()?.fields ?? [], (field) => this.#field(field));
    return this.#fields.named(name);
  }

  #missingHeader({ internalName }: ClassSymbol): ClassHeader {
    const superclass = internalName === 'java/lang/Object' ? undefined : this.classNamed('java/lang/Object').erasure;
    return { ...plainHeader(lastName(internalName), superclass), isMissing: true };
  }

  #method(method: Method): MethodSymbol {
    const owner = this.symbol();
    const read = this.#reader(method.signature ?? method.descriptor, owner).methodSignature();
    const takesOuter = method.name === constructorName && !method.signature && owner.header.hasOuterInstance;
    const thrown =
      read.thrown.length > 0 ? read.thrown : (method.exceptions ?? []).map((name) => this.classNamed(name).erasure);
    let flags = (method.access & ~(Access.BRIDGE | Access.VARARGS)) | annotationFlags(method);
    if (method.access & Access.VARARGS) flags |= Flag.Varargs;
    if (owner.isInterface && !(flags & (Flag.Abstract | Flag.Static | Flag.Private))) flags |= Flag.Default;
    const parameters = takesOuter ? read.parameters.slice(1) : read.parameters;
    const symbol = new MethodSymbol(method.name, flags, { ...read, parameters, thrown }, owner);
    symbol.hasDefaultValue = method.annotationDefault !== undefined;
    for (const parameter of read.typeParameters) parameter.owner = symbol;
    return symbol;
  }

  #field(field: Field): VariableSymbol {
    const type = this.#reader(field.signature ?? field.descriptor, this.symbol()).type();
    const symbol = new VariableSymbol(field.name, field.access | annotationFlags(field), type, this.symbol(), 'field');
    const value = field.constantValue?.value;
    if (value !== undefined && has(symbol, Flag.Final))
      symbol.evaluate = () => (type === booleanType ? value !== 0 : value);
    return symbol;
  }

  #annotationUse(file: ClassFile): AnnotationUse {
    const [retention] = enumNames(elementOf(file, 'java/lang/annotation/Retention', 'value'));
    const target = elementOf(file, 'java/lang/annotation/Target', 'value');
    const container = elementOf(file, 'java/lang/annotation/Repeatable', 'value');
    return {
      retention: retention === 'SOURCE' || retention === 'RUNTIME' ? retention : 'CLASS',
      targets: target && enumNames(target),
      container: container?.kind === 'class' ? this.classNamed(classOfDescriptor(container.descriptor)) : undefined,
    };
  }

  #reader(signature: string, innermost: ClassSymbol | undefined): SignatureReader {
    return new SignatureReader(signature, {
      classNamed: this.classNamed,
      variableNamed: (name) => variableNamed(name, innermost),
    });
  }
}

class LazyMembers<Stub extends Field | Method, Member> {
  readonly #stubs: readonly Stub[];
  readonly #members: Member[] = [];
  readonly #byName = new Map<string | undefined, Member[]>();

  constructor(
    stubs: readonly Stub[],
    private readonly complete: (stub: Stub) => Member,
  ) {
    this.#stubs = stubs.filter(({ access, name }) => !(access & Access.SYNTHETIC) && name !== '<clinit>');
  }

  named(name?: string): Member[] {
    let members = this.#byName.get(name);
    if (!members) {
      members = [];
      for (const [index, stub] of this.#stubs.entries()) {
        if (name === undefined || stub.name === name) members.push((this.#members[index] ??= this.complete(stub)));
      }
      this.#byName.set(name, members);
    }
    return members;
  }
}

function lastName(internalName: string): string {
  return internalName.slice(internalName.lastIndexOf('/') + 1);
}

function variableNamed(name: string, scope: ClassSymbol | undefined): TypeVariable | undefined {
  if (!scope) return undefined;
  const { typeParameters, enclosingClass } = scope.header;
  return typeParameters.find((parameter) => parameter.name === name) ?? variableNamed(name, enclosingClass);
}

function classFlags(file: ClassFile, access: number): number {
  const sealed = file.permittedSubclasses?.length ? Flag.Sealed : 0;
  const record = file.recordComponents ? Flag.Record : 0;
  return (access & ~Access.SUPER) | sealed | record | annotationFlags(file);
}

function annotationFlags(holder: Attributed): number {
  let flags = holder.deprecated ? Flag.Deprecated : 0;
  if (!holder.annotations) return flags;
  const forRemoval = elementOf(holder, 'java/lang/Deprecated', 'forRemoval');
  if (forRemoval?.kind === 'constant' && forRemoval.constant.value) flags |= Flag.ForRemoval;
  for (const { descriptor } of holder.annotations) {
    if (descriptor === 'Ljava/lang/Deprecated;') flags |= Flag.Deprecated;
    if (descriptor === 'Ljava/lang/SafeVarargs;') flags |= Flag.SafeVarargs;
  }
  return flags;
}

function elementOf(holder: Attributed, annotationName: string, elementName: string): ElementValue | undefined {
  const annotation = holder.annotations?.find(({ descriptor }) => descriptor === `L${annotationName};`);
  return annotation?.elements.find(({ name }) => name === elementName)?.value;
}

function enumNames(value: ElementValue | undefined): string[] {
  if (value?.kind === 'array') return value.values.flatMap(enumNames);
  return value?.kind === 'enum' ? [value.name] : [];
}
