// The syntax of Streaming's own options, which follow the generic ones.

const MANY = Infinity;

/** How many words may follow each option. */
const VALUE_COUNTS = {
  input: MANY,
  file: MANY,
  output: 1,
  mapper: 1,
  combiner: 1,
  reducer: 1,
  numReduceTasks: 1,
  partitioner: 1,
  inputformat: 1,
  outputformat: 1,
  cmdenv: 1,
  jobconf: 1,
  cacheFile: 1,
  cacheArchive: 1,
  io: 1,
  inputreader: 1,
  mapdebug: 1,
  reducedebug: 1,
  lazyOutput: 0,
  background: 0,
  verbose: 0,
  help: 0,
  info: 0,
};

export type OptionName = keyof typeof VALUE_COUNTS;

/** A command line that names no job. */
export class Refusal extends Error {}

/** A command line that cannot even be split into options. */
export class BadSyntax extends Refusal {
  constructor(
    problem: string,
    readonly word: string,
  ) {
    super(`${problem}: ${word}`);
  }
}

function optionNamed(word: string): OptionName | undefined {
  const name = /^--?(.+)/.exec(word)?.[1] ?? '';
  return Object.hasOwn(VALUE_COUNTS, name) ? (name as OptionName) : undefined;
}

export class Options {
  /** Words that belong to no option. */
  readonly strays: string[] = [];
  readonly #values = new Map<OptionName, string[]>();

  constructor(args: readonly string[]) {
    const words = [...args];
    for (let word; (word = words.shift()) !== undefined;) {
      const name = optionNamed(word);
      if (name) this.#values.set(name, [...this.all(name), ...takeValues(name, words)]);
      else if (/^-./.test(word)) throw new BadSyntax('Unrecognized option', word);
      else this.strays.push(word);
    }
  }

  has(name: OptionName): boolean {
    return this.#values.has(name);
  }

  /** Of an option that is given twice, the first counts. */
  first(name: OptionName): string | undefined {
    return this.all(name).at(0);
  }

  all(name: OptionName): string[] {
    return this.#values.get(name) ?? [];
  }
}

function takeValues(name: OptionName, words: string[]): string[] {
  const limit = VALUE_COUNTS[name];
  const end = words.findIndex((word, index) => index === limit || optionNamed(word));
  const values = words.splice(0, end < 0 ? words.length : end);
  if (limit > 0 && values.length === 0) throw new BadSyntax('Missing argument for option', name);
  return values.map((value) => value.replace(/^"([^"]*)"$/, '$1'));
}
