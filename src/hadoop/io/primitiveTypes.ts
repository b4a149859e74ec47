import type { DataInput } from '../../java/library/io/DataInput.ts';
import type { DataOutput } from '../../java/library/io/DataOutput.ts';
import { primitives } from '../../java/runtime/arrays.ts';
import type { Class } from '../../java/runtime/classes.ts';

/** How a value of one of Java's primitive types is read and written. */
export interface PrimitiveType {
  readonly type: Class;
  read(input: DataInput): unknown;
  write(out: DataOutput, value: unknown): void;
}

const SUFFIXES = ['Boolean', 'Byte', 'Char', 'Short', 'Int', 'Long', 'Float', 'Double'] as const;

/** By the name of the type, such as `int`. */
export const PRIMITIVE_TYPES = new Map(
  SUFFIXES.map((suffix): [string, PrimitiveType] => {
    const name = suffix.toLowerCase() as Lowercase<typeof suffix>;
    const type = primitives[name];
    return [
      name,
      { type, read: (input) => input[`read${suffix}`](), write: (out, value) => out[`write${suffix}`](value as never) },
    ];
  }),
);
