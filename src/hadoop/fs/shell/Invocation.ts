import { IOException } from '../../../java/library/io/exceptions.ts';
import { IllegalArgumentException } from '../../../java/library/lang/exceptions.ts';
import { standardStreams } from '../../../java/library/io/standardStreams.ts';
import type { Configuration } from '../../conf/Configuration.ts';
import { PathNotFoundException } from '../exceptions.ts';
import { Item } from './Item.ts';

export const USAGE_FAILURE = -1;

export interface Grammar {
  /** Without their dash. */
  readonly flags?: readonly string[];
  /** Flags that take the next word as their value. */
  readonly valued?: readonly string[];
  /** The limits on the number of other words. */
  readonly least?: number;
  readonly most?: number;
  /** Lets words such as `-w` in `-chmod -w file` pass as operands. */
  readonly keepsUnknown?: boolean;
}

/** One run of a subcommand. A failure on one path is reported, and the others go on. */
export class Invocation {
  readonly out = standardStreams().out;
  status = 0;

  constructor(
    readonly name: string,
    /** The words that have not been taken yet. */
    readonly args: string[],
    readonly configuration: Configuration,
  ) {}

  /** Takes the flags off the front of the words. They cannot be joined, and they end at the first operand. */
  takeFlags({ flags = [], valued = [], least = 1, most = Infinity, keepsUnknown }: Grammar = {}): Map<string, string> {
    const { args } = this;
    const found = new Map<string, string>();
    for (let index = 0; args[index]?.startsWith('-') && args[index] !== '-';) {
      const flag = args[index].slice(1);
      if (flag === '-') {
        args.splice(index, 1);
        break;
      } else if (flags.includes(flag) || valued.includes(flag)) {
        args.splice(index, 1);
        const hasValue = valued.includes(flag) && args.length > Math.max(least, index) && !args[index].startsWith('-');
        found.set(flag, hasValue ? args.splice(index, 1)[0] : '');
      } else if (keepsUnknown) index++;
      else throw new IllegalArgumentException(`Illegal option -${flag}`);
    }
    if (args.length < least)
      throw new IllegalArgumentException(`Not enough arguments: expected ${least} but got ${args.length}`);
    if (args.length > most)
      throw new IllegalArgumentException(`Too many arguments: expected ${most} but got ${args.length}`);
    return found;
  }

  /** Takes the next word as a number. */
  takeNumber<Value>(parse: (word: string) => Value, complaint: string): Value {
    try {
      return parse(this.args.shift()!);
    } catch (error) {
      this.warn(complaint);
      throw error;
    }
  }

  /** What the remaining words name, patterns expanded. A plain path is included even if nothing is there. */
  items(): Item[] {
    return this.#gather((word) => this.expand(word));
  }

  /** Like `items`, but a pattern that matches nothing is no failure. */
  matches(): Item[] {
    return this.#gather((word) => Item.matching(word, this.configuration));
  }

  expand(word: string): Item[] {
    const items = Item.matching(word, this.configuration);
    if (items.length === 0) throw new PathNotFoundException(word);
    return items;
  }

  each(work: (item: Item) => void, items: readonly Item[] = this.items()): void {
    for (const item of items) this.attempt(() => work(item));
  }

  /** Like `each`, but an item that does not exist is a failure. */
  eachExisting(work: (item: Item) => void, items?: readonly Item[]): void {
    this.each((item) => work(item.existing()), items);
  }

  /** Like `eachExisting`, and with `isRecursive` also for everything below, parents first. */
  eachBelow(isRecursive: boolean, work: (item: Item) => void, items?: readonly Item[]): void {
    this.eachExisting((item) => {
      work(item);
      if (isRecursive && item.isDirectory) this.eachBelow(true, work, item.children());
    }, items);
  }

  attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!(error instanceof IOException)) throw error;
      this.fail(firstLineOf(error));
    }
  }

  fail(message: string): void {
    this.status = 1;
    this.warn(message);
  }

  warn(message: string): void {
    standardStreams().err.println(`${this.name}: ${message}`);
  }

  #gather(expand: (word: string) => Item[]): Item[] {
    const expansions: Item[][] = [];
    for (const word of this.args) this.attempt(() => expansions.push(expand(word)));
    return expansions.flat();
  }
}

export const firstLineOf = (error: IOException): string => (error.getMessage() ?? error.toString()).split('\n')[0];
