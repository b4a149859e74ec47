// What the translator knows about an entry of the operand stack.
import { slotsOf } from '../../classfile/descriptors.ts';

/** Also holds for a local variable that the value is stored in. */
export interface Facts {
  readonly isNonNull?: boolean;
  /** The result of a `new` whose constructor has yet to run. All its copies share this object. */
  readonly unconstructed?: { readonly className: string };
  readonly provenance?: Provenance;
}

/** Where a string came from: see `stringIdentity.ts`. All copies of a value share this object. */
export interface Provenance {
  readonly kind: 'literal' | 'made' | 'madeElements';
  /** Of a substring: the provenance of the whole, which it is if nothing was cut off. */
  readonly cutFrom?: Provenance;
  /** Whether a copy may have gone where the translator does not follow it. */
  hasEscaped: boolean;
}

/** Whether evaluation can be put off: past anything, past anything that changes nothing, or not at all. */
export type Effect = 'stable' | 'reads' | 'acts';

export interface Value extends Facts {
  /** A JavaScript expression that can stand as an operand. */
  readonly code: string;
  readonly effect: Effect;
  /** A `long` or a `double`. */
  readonly isWide?: boolean;
  /** The code gives a JavaScript boolean where the JVM has 0 or 1. */
  readonly isBoolean?: boolean;
  /** The code is this local variable. */
  readonly slot?: number;
  /** The code is this `int`. */
  readonly constant?: number;
  /** How a `NullPointerException` calls the value. */
  readonly label?: string;
  /** The label is that of a method that returned the value. */
  readonly isResult?: boolean;
  /** The operands of an `lcmp` or its like, which a following jump compares directly. */
  readonly comparison?: { readonly left: string; readonly right: string; readonly ifUnordered: number };
  /** The value is a new `StringBuilder` that holds this concatenation. */
  readonly builderText?: string;
}

/** The traits of a value that a field or a method of this type gives. */
export const traitsOf = (descriptor: string): Pick<Value, 'isWide' | 'isBoolean'> => ({
  isWide: slotsOf(descriptor) === 2,
  isBoolean: descriptor === 'Z',
});

/** The effect of a harmless operation on these operands. */
export const effectOf = (...operands: Value[]): Effect =>
  operands.some(({ effect }) => effect === 'acts') ? 'acts' : 'reads';

/** The value as the JVM has it. */
export const plain = ({ code, isBoolean }: Value): string => (isBoolean ? `(${code} ? 1 : 0)` : code);

/** The value as a field, a parameter or a result of this type takes it. */
export function handOver(value: Value, descriptor: string): string {
  if (value.provenance) value.provenance.hasEscaped = true;
  if (descriptor !== 'Z') return plain(value);
  if (value.constant !== undefined) return String(value.constant !== 0);
  return value.isBoolean ? value.code : `(${value.code} !== 0)`;
}

export function numberCode(value: number): string {
  if (Number.isNaN(value)) return '(0 / 0)';
  if (value < 0 || Object.is(value, -0)) return `(-${numberCode(-value)})`;
  return value === Infinity ? '(1 / 0)' : String(value);
}

export const intValue = (constant: number): Value => ({
  code: numberCode(constant),
  effect: 'stable',
  constant,
  label: String(constant),
});
