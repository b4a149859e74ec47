import { withBinaryPrefix } from '../../hdfs/formats.ts';
import { constantsOf, Enum } from '../../java/library/lang/Enum.ts';
import { IllegalArgumentException } from '../../java/library/lang/exceptions.ts';
import { parseLong } from '../../java/library/lang/parseIntegral.ts';
import { defineClass } from '../../java/runtime/classes.ts';

const SYMBOLS = 'KMGTPE';

/** Sizes in powers of 1024, such as `128 M`. */
export class TraditionalBinaryPrefix extends Enum {
  static {
    defineClass(this, 'org.apache.hadoop.util.StringUtils$TraditionalBinaryPrefix');
  }

  static readonly KILO = new TraditionalBinaryPrefix('KILO');
  static readonly MEGA = new TraditionalBinaryPrefix('MEGA');
  static readonly GIGA = new TraditionalBinaryPrefix('GIGA');
  static readonly TERA = new TraditionalBinaryPrefix('TERA');
  static readonly PETA = new TraditionalBinaryPrefix('PETA');
  static readonly EXA = new TraditionalBinaryPrefix('EXA');

  readonly value = 1024n ** BigInt(this.ordinal() + 1);
  readonly symbol = this.name().charCodeAt(0);

  static string2long(size: string): bigint {
    const text = size.trim();
    const last = text.slice(-1);
    if (/\d/.test(last)) return parseLong(text);
    const prefix = constantsOf(TraditionalBinaryPrefix)[SYMBOLS.indexOf(last.toUpperCase())];
    if (!last || !prefix) {
      throw new IllegalArgumentException(
        `Invalid size prefix '${last}' in '${text}'. Allowed prefixes are k, m, g, t, p, e(case insensitive)`,
      );
    }
    const value = parseLong(text.slice(0, -1)) * prefix.value;
    if (value !== BigInt.asIntN(64, value)) throw new IllegalArgumentException(`${text} does not fit in a Long`);
    return value;
  }

  /** A whole multiple gets no decimals. */
  static long2String(size: bigint | number, unit: string | null, decimals: number): string {
    return withBinaryPrefix(size, unit ?? '', decimals);
  }
}
