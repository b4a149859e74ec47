import { defineClass } from '../../../../../runtime/classes.ts';
import { ArrayList } from '../../../../util/ArrayList.ts';
import type { Collection } from '../../../../util/Collection.ts';

type OptionArguments =
  | [name: string | null, description: string | null]
  | [name: string | null, hasArg: boolean, description: string | null]
  | [name: string | null, longName: string | null, hasArg: boolean, description: string | null];

const traits = Symbol('traits');

class Builder {
  static {
    defineClass(this, 'org.apache.commons.cli.Option$Builder');
  }

  constructor(private readonly option: Option) {}

  longOpt(longName: string): this {
    return this.#with({ longName });
  }

  desc(description: string): this {
    return this.#with({ description });
  }

  argName(argName: string): this {
    return this.#with({ argName });
  }

  hasArg(hasArg = true): this {
    return this.#with({ hasArg });
  }

  required(isRequired = true): this {
    return this.#with({ isRequired });
  }

  build(): Option {
    return this.option;
  }

  #with(changes: Partial<Option[typeof traits]>): this {
    Object.assign(this.option[traits], changes);
    return this;
  }
}

/** A flag, or an option with one value. */
export class Option {
  static {
    defineClass(this, 'org.apache.commons.cli.Option');
  }

  static readonly Builder = Builder;

  readonly [traits]: {
    name: string | null;
    longName: string | null;
    description: string | null;
    argName: string | null;
    hasArg: boolean;
    isRequired: boolean;
  };

  constructor(...given: OptionArguments) {
    const longName = given.length === 4 ? given[1] : null;
    const description = given.at(-1) as string | null;
    this[traits] = {
      name: given[0],
      longName,
      description,
      argName: null,
      hasArg: given.at(-2) === true,
      isRequired: false,
    };
  }

  static builder(name: string | null = null): Builder {
    return new Builder(new Option(name, null));
  }

  getOpt(): string | null {
    return this[traits].name;
  }

  getLongOpt(): string | null {
    return this[traits].longName;
  }

  getKey(): string {
    return this.getOpt() ?? this.getLongOpt()!;
  }

  getDescription(): string | null {
    return this[traits].description;
  }

  getArgName(): string | null {
    return this[traits].argName;
  }

  setArgName(argName: string): void {
    this[traits].argName = argName;
  }

  hasArg(): boolean {
    return this[traits].hasArg;
  }

  isRequired(): boolean {
    return this[traits].isRequired;
  }

  setRequired(isRequired: boolean): void {
    this[traits].isRequired = isRequired;
  }
}

export class Options {
  static {
    defineClass(this, 'org.apache.commons.cli.Options');
  }

  readonly #options = new Map<string, Option>();

  addOption(...given: [Option] | OptionArguments): this {
    const option = given.length === 1 ? given[0] : new Option(...given);
    this.#options.set(option.getKey(), option);
    return this;
  }

  addRequiredOption(name: string, longName: string | null, hasArg: boolean, description: string): this {
    this.addOption(name, longName, hasArg, description).getOption(name)!.setRequired(true);
    return this;
  }

  getOptions(): Collection<Option> {
    return new ArrayList(this.#options.values());
  }

  /** Takes a short or a long name, with or without dashes. */
  getOption(word: string): Option | null {
    const name = word.replace(/^--?/, '');
    return (
      this.#options.get(name) ?? [...this.#options.values()].find((option) => option.getLongOpt() === name) ?? null
    );
  }

  hasOption(word: string): boolean {
    return this.getOption(word) !== null;
  }
}
