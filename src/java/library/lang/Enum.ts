import { type Class, defineClass, infoOf, parentOf } from '../../runtime/classes.ts';
import { classOf, nameOfClass } from '../../runtime/objects.ts';
import { ClassCastException, IllegalArgumentException, NullPointerException } from './exceptions.ts';
import { Comparable } from './interfaces.ts';

const constants = new WeakMap<Class, Enum[]>();

/** The constants of any enum, in order. Do not change the array. */
export function constantsOf<Constant>(type: Class<Constant>): readonly Constant[] {
  infoOf(type)?.initialise?.();
  return (constants.get(type) ?? []) as Constant[];
}

/** A constant with a body has a class of its own below the enum's. */
function declaringClassOf(type: Class): Class {
  const parent = parentOf(type)!;
  return parent === Enum ? type : declaringClassOf(parent);
}

export abstract class Enum extends Comparable<Enum> {
  static {
    defineClass(this, 'java.lang.Enum');
  }

  readonly #name: string;
  readonly #ordinal: number;

  /** Translated code passes the ordinal, because it makes its constants anew in each program. */
  constructor(name: string, ordinal?: number) {
    super();
    const type = declaringClassOf(new.target);
    const earlier = constants.get(type) ?? [];
    constants.set(type, earlier);
    this.#name = name;
    this.#ordinal = ordinal ?? earlier.length;
    earlier[this.#ordinal] = this;
  }

  static values<Constant>(this: Class<Constant>): Constant[] {
    return [...constantsOf(this)];
  }

  static override valueOf<Constant>(this: Class<Constant>, name: string): Constant;
  static override valueOf<Constant>(type: Class<Constant>, name: string): Constant;
  static override valueOf(this: Class, ...args: [string] | [Class, string]): unknown {
    const [type, name] = args.length === 1 ? [this, args[0]] : args;
    if (name === null) throw new NullPointerException('Name is null');
    const found = (constantsOf(type) as Enum[]).find((constant) => constant.#name === name);
    if (found) return found;
    throw new IllegalArgumentException(`No enum constant ${nameOfClass(type).replaceAll('$', '.')}.${name}`);
  }

  name(): string {
    return this.#name;
  }

  ordinal(): number {
    return this.#ordinal;
  }

  getDeclaringClass(): Class<this> {
    return declaringClassOf(classOf(this)) as Class<this>;
  }

  compareTo(other: Enum): number {
    if (other.getDeclaringClass() !== this.getDeclaringClass()) throw new ClassCastException();
    return this.#ordinal - other.#ordinal;
  }

  override toString(): string {
    return this.#name;
  }
}
