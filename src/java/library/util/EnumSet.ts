import { type Class, defineClass } from '../../runtime/classes.ts';
import { Serializable } from '../io/interfaces.ts';
import { constantsOf, type Enum } from '../lang/Enum.ts';
import { IllegalArgumentException } from '../lang/exceptions.ts';
import { Cloneable } from '../lang/interfaces.ts';
import { EnumMap } from './EnumMap.ts';
import { MapSet } from './mapViews.ts';

/** A set of the constants of an enum, in the order of their declaration. */
export class EnumSet<Constant extends Enum> extends MapSet<Constant> {
  static {
    defineClass(this, 'java.util.EnumSet', [Cloneable, Serializable]);
  }

  readonly #type: Class<Constant>;

  constructor(type: Class<Constant>, constants: Iterable<Constant>) {
    super(new EnumMap(type));
    this.#type = type;
    this.addAll(constants);
  }

  static noneOf<Constant extends Enum>(type: Class<Constant>): EnumSet<Constant> {
    return new EnumSet(type, []);
  }

  static allOf<Constant extends Enum>(type: Class<Constant>): EnumSet<Constant> {
    return new EnumSet(type, constantsOf(type));
  }

  static of<Constant extends Enum>(...constants: Constant[]): EnumSet<Constant> {
    return EnumSet.copyOf(constants);
  }

  static copyOf<Constant extends Enum>(constants: Iterable<Constant>): EnumSet<Constant> {
    if (constants instanceof EnumSet) return constants.clone();
    const [first] = constants;
    if (!first) throw new IllegalArgumentException('Collection is empty');
    return new EnumSet(first.getDeclaringClass(), constants);
  }

  static range<Constant extends Enum>(first: Constant, last: Constant): EnumSet<Constant> {
    if (first.compareTo(last) > 0) throw new IllegalArgumentException(`${first.toString()} > ${last.toString()}`);
    return EnumSet.copyOf(constantsOf(first.getDeclaringClass()).slice(first.ordinal(), last.ordinal() + 1));
  }

  static complementOf<Constant extends Enum>(set: EnumSet<Constant>): EnumSet<Constant> {
    return new EnumSet(
      set.#type,
      constantsOf(set.#type).filter((constant) => !set.contains(constant)),
    );
  }

  clone(): EnumSet<Constant> {
    return new EnumSet(this.#type, this);
  }
}
