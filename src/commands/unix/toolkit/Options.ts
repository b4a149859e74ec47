import { Misuse } from './failures.ts';

/** Each key spells an option as the help shows it: `-n, --lines=COUNT`, `-t CHAR` or `--color[=WHEN]`. */
export type OptionHelp = Readonly<Record<string, string>>;

interface Option {
  /** The first of its names. */
  readonly key: string;
  readonly value: 'none' | 'optional' | 'required';
}

export function optionsByName(help: OptionHelp): Map<string, Option> {
  const options = new Map<string, Option>();
  for (const spelling of Object.keys(help)) {
    const [, list, valueMark] = /^(.*?)(\[=|=|(?<!,) |$)/.exec(spelling)!;
    const names = list.split(', ');
    const value = valueMark === '' ? 'none' : valueMark === '[=' ? 'optional' : 'required';
    for (const name of names) options.set(name, { key: names[0], value });
  }
  return options;
}

/** A command line, read as GNU's getopt does. An option is asked for by the first of its names. */
export class Options {
  readonly operands: string[] = [];
  readonly #given: [key: string, value: string][] = [];
  readonly #known: Map<string, Option>;
  readonly #rest: string[];

  /** @param endAtOperand For tools whose operands are another command. */
  constructor(help: OptionHelp, args: readonly string[], endAtOperand: boolean) {
    this.#known = optionsByName({ ...help, '--help': '' });
    this.#rest = args.toReversed();
    for (let arg; (arg = this.#rest.pop()) !== undefined && arg !== '--';) {
      if (arg.startsWith('--')) this.#takeLong(arg);
      else if (/^-./.test(arg)) this.#takeCluster(arg.slice(1));
      else if (this.operands.push(arg) && endAtOperand) break;
    }
    for (const arg of this.#rest.reverse()) this.operands.push(arg);
  }

  /** Whether any of these was given. */
  has(...keys: string[]): boolean {
    return this.last(...keys) !== undefined;
  }

  /** Which of some rival options came last. */
  last(...keys: string[]): string | undefined {
    return this.#given.findLast(([key]) => keys.includes(key))?.[0];
  }

  value(key: string): string | undefined {
    return this.values(key).at(-1);
  }

  values(key: string): string[] {
    return this.inOrder(key).map(([, value]) => value);
  }

  inOrder(...keys: string[]): [key: string, value: string][] {
    return this.#given.filter(([key]) => keys.includes(key));
  }

  #takeLong(arg: string): void {
    const [, written, attached] = /^([^=]*)(?:=(.*))?$/s.exec(arg)!;
    const candidates = [...this.#known.keys()].filter((name) => name.startsWith(written));
    const name = candidates.length === 1 ? candidates[0] : written;
    const option = this.#known.get(name);
    if (!option) throw new Misuse(`unrecognized option '${arg}'`);
    if (option.value === 'none' && attached !== undefined)
      throw new Misuse(`option '${name}' doesn't allow an argument`);
    const value = attached ?? (option.value === 'required' ? this.#rest.pop() : '');
    if (value === undefined) throw new Misuse(`option '${name}' requires an argument`);
    this.#given.push([option.key, value]);
  }

  #takeCluster(cluster: string): void {
    const [letter, rest] = [cluster[0], cluster.slice(1)];
    const option = this.#known.get(`-${letter}`);
    if (!option) throw new Misuse(`invalid option -- '${letter}'`);
    const value = option.value === 'none' ? '' : rest || (option.value === 'required' ? this.#rest.pop() : '');
    if (value === undefined) throw new Misuse(`option requires an argument -- '${letter}'`);
    this.#given.push([option.key, value]);
    if (option.value === 'none' && rest) this.#takeCluster(rest);
  }
}
