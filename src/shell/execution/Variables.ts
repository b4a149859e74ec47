import { ExpansionError } from './interruptions.ts';

/** Text, an indexed array (which may have holes) or an associative one. */
export type Value = string | string[] | Map<string, string>;

export interface Variable {
  value?: Value;
  exported?: boolean;
  readonly?: boolean;
  integer?: boolean;
}

export const isName = (text: string): boolean => /^[A-Za-z_]\w*$/.test(text);

/** An array's keys and elements in order. Text counts as an array of one. */
export function entriesOf(value: Value | undefined): [string, string][] {
  if (value === undefined) return [];
  if (typeof value === 'string') return [['0', value]];
  return value instanceof Map ? [...value] : Object.entries(value);
}

/** The global variables, and those of each function that is running. */
export class Variables {
  private constructor(private readonly scopes: Map<string, Variable>[]) {}

  static exporting(environment: Readonly<Record<string, string>>): Variables {
    return new Variables([
      new Map(Object.entries(environment).map(([name, value]) => [name, { value, exported: true }])),
    ]);
  }

  copy(): Variables {
    const copyOf = ({ value, ...attributes }: Variable): Variable => ({
      ...attributes,
      value: value instanceof Map ? new Map(value) : value?.slice(),
    });
    return new Variables(
      this.scopes.map((scope) => new Map(Array.from(scope, ([name, variable]) => [name, copyOf(variable)]))),
    );
  }

  find(name: string): Variable | undefined {
    return this.#scopeOf(name)?.get(name);
  }

  get(name: string): string | undefined {
    const value = this.find(name)?.value;
    return value instanceof Map ? value.get('0') : Array.isArray(value) ? value[0] : value;
  }

  set(name: string, value: Value): void {
    const variable = this.writable(name);
    if (typeof value === 'string' && Array.isArray(variable.value)) variable.value[0] = value;
    else variable.value = value;
  }

  unset(name: string): void {
    this.#scopeOf(name)?.delete(name);
  }

  /** The variable of this name, made if there is none. */
  declare(name: string, { local = false } = {}): Variable {
    const scope = local ? this.scopes.at(-1)! : (this.#scopeOf(name) ?? this.scopes[0]);
    if (!scope.has(name)) scope.set(name, { exported: this.find(name)?.exported });
    return scope.get(name)!;
  }

  writable(name: string): Variable {
    if (this.find(name)?.readonly) throw new ExpansionError(`${name}: readonly variable`);
    return this.declare(name);
  }

  async inNewScope<Result>(action: () => Promise<Result>): Promise<Result> {
    this.scopes.push(new Map());
    try {
      return await action();
    } finally {
      this.scopes.pop();
    }
  }

  names(): string[] {
    return [...new Set(this.scopes.flatMap((scope) => [...scope.keys()]))];
  }

  environment(): Record<string, string> {
    return Object.fromEntries(
      this.names().flatMap((name) => {
        const { exported, value } = this.find(name)!;
        return exported && typeof value === 'string' ? [[name, value]] : [];
      }),
    );
  }

  #scopeOf(name: string): Map<string, Variable> | undefined {
    return this.scopes.findLast((scope) => scope.has(name));
  }
}
