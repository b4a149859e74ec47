import { defineClass } from '../../../../../runtime/classes.ts';
import { ArrayList } from '../../../../util/ArrayList.ts';
import type { List } from '../../../../util/List.ts';
import type { Option, Options } from './Option.ts';

/** An option, its name, or the character that is its name. */
type Wanted = Option | string | number;

export class CommandLine {
  static {
    defineClass(this, 'org.apache.commons.cli.CommandLine');
  }

  constructor(
    private readonly options: Options,
    private readonly values: ReadonlyMap<Option | null, string[]>,
    private readonly args: string[],
  ) {}

  hasOption(wanted: Wanted): boolean {
    return this.#valuesOf(wanted) !== undefined;
  }

  getOptionValue(wanted: Wanted, fallback: string | null = null): string | null {
    return this.#valuesOf(wanted)?.[0] ?? fallback;
  }

  getOptionValues(wanted: Wanted): string[] | null {
    const values = this.#valuesOf(wanted);
    return values?.length ? [...values] : null;
  }

  getArgs(): string[] {
    return [...this.args];
  }

  getArgList(): List<string> {
    return new ArrayList(this.args);
  }

  #valuesOf(wanted: Wanted): string[] | undefined {
    if (typeof wanted === 'object') return this.values.get(wanted);
    return this.values.get(this.options.getOption(typeof wanted === 'number' ? String.fromCharCode(wanted) : wanted));
  }
}
