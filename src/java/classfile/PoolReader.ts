import { decodeModifiedUtf8 } from '../library/io/modifiedUtf8.ts';
import { ByteReader } from './ByteReader.ts';
import { isFieldDescriptor, isMethodDescriptor } from './descriptors.ts';
import { ClassFileError } from './errors.ts';
import { HANDLE_KINDS } from './model.ts';
import type { CallSite, Constant, Literal, MemberReference, MethodHandle, NameAndType } from './model.ts';
import { Tag } from './opcodes.ts';

const ENTRY_SIZES: Readonly<Record<number, number>> = {
  [Tag.INTEGER]: 4,
  [Tag.FLOAT]: 4,
  [Tag.LONG]: 8,
  [Tag.DOUBLE]: 8,
  [Tag.CLASS]: 2,
  [Tag.STRING]: 2,
  [Tag.FIELD]: 4,
  [Tag.METHOD]: 4,
  [Tag.INTERFACE_METHOD]: 4,
  [Tag.NAME_AND_TYPE]: 4,
  [Tag.METHOD_HANDLE]: 3,
  [Tag.METHOD_TYPE]: 2,
  [Tag.DYNAMIC]: 4,
  [Tag.INVOKE_DYNAMIC]: 4,
  [Tag.MODULE]: 2,
  [Tag.PACKAGE]: 2,
};

type Bootstrap = Pick<CallSite, 'bootstrap' | 'args'>;

/** Resolves and checks the entries of a constant pool as they are asked for. */
export class PoolReader {
  /** Each is the index of a method handle, then those of its arguments. They come last in the file. */
  bootstrapMethods: number[][] = [];

  readonly #bytes: Uint8Array;
  readonly #offsets: number[] = [];
  readonly #texts: string[] = [];
  /** Null while being resolved, which exposes a cycle. */
  readonly #bootstraps: (Bootstrap | null)[] = [];

  constructor(input: ByteReader) {
    this.#bytes = input.bytes;
    const count = input.u2();
    for (let index = 1; index < count; index++) {
      this.#offsets[index] = input.position;
      const tag = input.u1();
      const size = tag === Tag.UTF8 ? input.u2() : ENTRY_SIZES[tag];
      if (size === undefined) throw new ClassFileError(`Unknown constant tag ${tag}`);
      input.skip(size);
      if (tag === Tag.LONG || tag === Tag.DOUBLE) index++;
    }
  }

  text(index: number): string {
    return (this.#texts[index] ??= this.#decodeText(index));
  }

  optionalText(index: number): string | null {
    return index === 0 ? null : this.text(index);
  }

  className(index: number): string {
    const name = this.text(this.#entry(index, Tag.CLASS).u2());
    if (name[0] === '[' ? isFieldDescriptor(name) : /^[^.;[]+$/.test(name)) return name;
    throw new ClassFileError(`Illegal class name "${name}"`);
  }

  optionalClassName(index: number): string | null {
    return index === 0 ? null : this.className(index);
  }

  descriptor(index: number, of: 'field' | 'method'): string {
    const descriptor = this.text(index);
    if (of === 'field' ? isFieldDescriptor(descriptor) : isMethodDescriptor(descriptor)) return descriptor;
    throw new ClassFileError(`Illegal ${of} descriptor "${descriptor}"`);
  }

  nameAndType(index: number, of: 'field' | 'method'): NameAndType {
    const entry = this.#entry(index, Tag.NAME_AND_TYPE);
    return { name: this.text(entry.u2()), descriptor: this.descriptor(entry.u2(), of) };
  }

  member(index: number, of: 'field' | 'method'): MemberReference {
    const isInterface = of === 'method' && this.#tagAt(index) === Tag.INTERFACE_METHOD;
    const methodTag = isInterface ? Tag.INTERFACE_METHOD : Tag.METHOD;
    const entry = this.#entry(index, of === 'field' ? Tag.FIELD : methodTag);
    return { owner: this.className(entry.u2()), ...this.nameAndType(entry.u2(), of), isInterface };
  }

  callSite(index: number): CallSite {
    return this.#dynamic(this.#entry(index, Tag.INVOKE_DYNAMIC), 'method');
  }

  literal(index: number): Literal {
    switch (this.#tagAt(index)) {
      case Tag.INTEGER:
        return { kind: 'int', value: this.#entry(index, Tag.INTEGER).s4() };
      case Tag.FLOAT:
        return { kind: 'float', value: this.#entry(index, Tag.FLOAT).view(4).getFloat32(0) };
      case Tag.LONG:
        return { kind: 'long', value: this.#entry(index, Tag.LONG).view(8).getBigInt64(0) };
      case Tag.DOUBLE:
        return { kind: 'double', value: this.#entry(index, Tag.DOUBLE).view(8).getFloat64(0) };
      default:
        return { kind: 'string', value: this.text(this.#entry(index, Tag.STRING).u2()) };
    }
  }

  constant(index: number): Constant {
    switch (this.#tagAt(index)) {
      case Tag.CLASS:
        return { kind: 'class', name: this.className(index) };
      case Tag.METHOD_TYPE:
        return { kind: 'methodType', descriptor: this.descriptor(this.#entry(index, Tag.METHOD_TYPE).u2(), 'method') };
      case Tag.METHOD_HANDLE:
        return this.#methodHandle(index);
      case Tag.DYNAMIC:
        return { kind: 'dynamic', ...this.#dynamic(this.#entry(index, Tag.DYNAMIC), 'field') };
      default:
        return this.literal(index);
    }
  }

  #methodHandle(index: number): MethodHandle {
    const entry = this.#entry(index, Tag.METHOD_HANDLE);
    const op = HANDLE_KINDS[entry.u1() - 1];
    if (!op) throw new ClassFileError(`Bad method handle kind at constant pool index ${index}`);
    return { kind: 'methodHandle', op, member: this.member(entry.u2(), op.includes('invoke') ? 'method' : 'field') };
  }

  #dynamic(entry: ByteReader, of: 'field' | 'method'): CallSite {
    return { ...this.#bootstrap(entry.u2()), ...this.nameAndType(entry.u2(), of) };
  }

  #bootstrap(index: number): Bootstrap {
    const known = this.#bootstraps[index];
    if (known) return known;
    if (known === null || !this.bootstrapMethods[index]) throw new ClassFileError(`Invalid bootstrap method ${index}`);
    this.#bootstraps[index] = null;
    const [handle, ...args] = this.bootstrapMethods[index];
    const resolved = { bootstrap: this.#methodHandle(handle), args: args.map((arg) => this.constant(arg)) };
    this.#bootstraps[index] = resolved;
    return resolved;
  }

  #decodeText(index: number): string {
    const entry = this.#entry(index, Tag.UTF8);
    const length = entry.u2();
    return decodeModifiedUtf8(entry.take(length), length, () => {
      throw new ClassFileError('Illegal UTF8 string in constant pool');
    });
  }

  #tagAt(index: number): number | undefined {
    return this.#bytes[this.#offsets[index]];
  }

  #entry(index: number, tag: number): ByteReader {
    if (this.#tagAt(index) !== tag) throw new ClassFileError(`Invalid constant pool index ${index}`);
    const entry = new ByteReader(this.#bytes);
    entry.skip(this.#offsets[index] + 1);
    return entry;
  }
}
