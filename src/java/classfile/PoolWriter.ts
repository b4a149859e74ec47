import { encodeModifiedUtf8 } from '../library/io/modifiedUtf8.ts';
import { ByteWriter } from './ByteWriter.ts';
import { ClassLimitError } from './errors.ts';
import { type CallSite, type Constant, HANDLE_KINDS, type MemberReference, type NameAndType } from './model.ts';
import { Tag } from './opcodes.ts';

export const MAX_U2 = 0xffff;

/** Builds a constant pool. Each method returns the index of its entry, and adds the entry if it is new. */
export class PoolWriter {
  /** Each is the index of a method handle, then those of its arguments. */
  readonly bootstrapMethods: number[][] = [];

  readonly #output = new ByteWriter();
  readonly #texts = new Map<string, number>();
  readonly #entries = new Map<string, number>();
  #count = 1;

  text(text: string): number {
    const known = this.#texts.get(text);
    if (known) return known;
    const room = new Uint8Array(3 * text.length);
    const bytes = room.subarray(0, encodeModifiedUtf8(text, room, 0));
    if (bytes.length > MAX_U2) throw new ClassLimitError('string');
    this.#output.u1(Tag.UTF8).u2(bytes.length).append(bytes);
    this.#texts.set(text, this.#count);
    return this.#count++;
  }

  optionalText(text: string | null): number {
    return text === null ? 0 : this.text(text);
  }

  className(name: string | null): number {
    return name === null ? 0 : this.#entry(Tag.CLASS, this.text(name));
  }

  nameAndType({ name, descriptor }: NameAndType): number {
    return this.#entry(Tag.NAME_AND_TYPE, this.text(name), this.text(descriptor));
  }

  member(member: MemberReference): number {
    const methodTag = member.isInterface ? Tag.INTERFACE_METHOD : Tag.METHOD;
    const tag = member.descriptor[0] === '(' ? methodTag : Tag.FIELD;
    return this.#entry(tag, this.className(member.owner), this.nameAndType(member));
  }

  callSite(site: CallSite): number {
    return this.#entry(Tag.INVOKE_DYNAMIC, this.#bootstrap(site), this.nameAndType(site));
  }

  constant(constant: Constant): number {
    switch (constant.kind) {
      case 'int':
        return this.#number(Tag.INTEGER, 4, (view) => view.setInt32(0, constant.value));
      case 'float':
        return this.#number(Tag.FLOAT, 4, (view) => view.setFloat32(0, canonical(constant.value)));
      case 'long':
        return this.#number(Tag.LONG, 8, (view) => view.setBigInt64(0, constant.value));
      case 'double':
        return this.#number(Tag.DOUBLE, 8, (view) => view.setFloat64(0, canonical(constant.value)));
      case 'string':
        return this.#entry(Tag.STRING, this.text(constant.value));
      case 'class':
        return this.className(constant.name);
      case 'methodType':
        return this.#entry(Tag.METHOD_TYPE, this.text(constant.descriptor));
      case 'methodHandle': {
        const member = this.member(constant.member);
        return this.#add([Tag.METHOD_HANDLE, HANDLE_KINDS.indexOf(constant.op) + 1, member >> 8, member & 0xff]);
      }
      case 'dynamic':
        return this.#entry(Tag.DYNAMIC, this.#bootstrap(constant), this.nameAndType(constant));
    }
  }

  writeTo(output: ByteWriter): void {
    if (this.#count > MAX_U2) throw new ClassLimitError('constants');
    output.u2(this.#count).append(this.#output.toBytes());
  }

  #bootstrap({ bootstrap, args }: CallSite): number {
    const indexes = [bootstrap, ...args].map((constant) => this.constant(constant));
    const known = this.bootstrapMethods.findIndex((other) => other.join() === indexes.join());
    return known >= 0 ? known : this.bootstrapMethods.push(indexes) - 1;
  }

  #number(tag: number, size: number, write: (view: DataView) => void): number {
    const bytes = new Uint8Array(size);
    write(new DataView(bytes.buffer));
    return this.#add([tag, ...bytes], size / 4);
  }

  #entry(tag: number, first: number, second?: number): number {
    const bytes = [tag, first >> 8, first & 0xff];
    if (second !== undefined) bytes.push(second >> 8, second & 0xff);
    return this.#add(bytes);
  }

  #add(bytes: number[], width = 1): number {
    const key = String.fromCharCode(...bytes);
    const known = this.#entries.get(key);
    if (known) return known;
    for (const byte of bytes) this.#output.u1(byte);
    this.#entries.set(key, this.#count);
    this.#count += width;
    return this.#count - width;
  }
}

/** A computed NaN can have its sign bit set, and Java's has not. */
const canonical = (value: number): number => (Number.isNaN(value) ? NaN : value);
