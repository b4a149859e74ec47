import { Integer } from '../../../../java/library/lang/Integer.ts';
import { JavaString } from '../../../../java/library/lang/JavaString.ts';

interface Fields {
  readonly listed: readonly number[];
  /** Where an open range such as `3-` starts, or -1. */
  readonly restFrom: number;
}

/** Reads a list such as `4,0-2,6-`. */
function parseFields(spec = ''): Fields {
  const listed: number[] = [];
  let restFrom = -1;
  for (const item of spec.split(',').filter(Boolean)) {
    const [first, last = first] = item.split('-');
    const start = Integer.parseInt(first || '0');
    if (last === '') restFrom = start;
    else for (let field = start; field <= Integer.parseInt(last); field++) listed.push(field);
  }
  return { listed, restFrom };
}

/** Makes a key and a value from the fields of a record, as a spec of the form `keyFields:valueFields` says. */
export class FieldSelection {
  readonly #key: Fields;
  readonly #value: Fields;

  constructor(
    private readonly spec: string,
    readonly separator: string,
  ) {
    const [key, value] = spec.split(':');
    // Hadoop ignores an open range in the key.
    this.#key = { ...parseFields(key), restFrom: -1 };
    this.#value = parseFields(value);
  }

  /** A part for which no field is chosen is null. */
  select(record: string): [key: string | null, value: string | null] {
    const fields = JavaString.split(record, this.separator);
    const join = ({ listed, restFrom }: Fields): string | null => {
      const chosen = [...listed.map((index) => fields[index] ?? ''), ...(restFrom < 0 ? [] : fields.slice(restFrom))];
      return chosen.length > 0 ? chosen.join(this.separator) : null;
    };
    return [join(this.#key), join(this.#value)];
  }

  /** As a task logs it. */
  toString(): string {
    const list = (name: string, { listed }: Fields): string[] => [
      `${name}FieldList.length: ${listed.length}`,
      ...listed.map((field) => `\t${field}`),
    ];
    return [
      `fieldSeparator: ${this.separator}`,
      `keyValueSpec: ${this.spec}`,
      `allValueFieldsFrom: ${this.#value.restFrom}`,
      ...list('key', this.#key),
      ...list('value', this.#value),
      '',
    ].join('\n');
  }
}
