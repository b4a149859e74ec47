import { defineClass, defineInterface } from '../../../../../runtime/classes.ts';
import { CommandLine } from './CommandLine.ts';
import { MissingArgumentException, MissingOptionException, UnrecognizedOptionException } from './exceptions.ts';
import type { Option, Options } from './Option.ts';

/** All four parsers take `-n value`, `--name value` and `--name=value`. */
export class CommandLineParser {
  static {
    defineInterface(this, 'org.apache.commons.cli.CommandLineParser');
  }

  parse(options: Options, args: string[], stopAtNonOption = false): CommandLine {
    const words = [...args];
    const values = new Map<Option, string[]>();
    const others: string[] = [];
    for (let word; (word = words.shift()) !== undefined && word !== '--';) {
      const [, name, attached] = /^(-[^=]+)(?:=(.*))?$/s.exec(word) ?? [];
      const option = name === undefined ? null : options.getOption(name);
      if (option) {
        const given = option.hasArg() ? [attached ?? takeValue(words, option, options)] : [];
        values.set(option, [...(values.get(option) ?? []), ...given]);
        continue;
      }
      if (name !== undefined && !stopAtNonOption) throw new UnrecognizedOptionException(`Unrecognized option: ${word}`);
      others.push(word);
      if (stopAtNonOption) break;
    }
    checkRequired(options, values);
    return new CommandLine(options, values, [...others, ...words]);
  }
}

function takeValue(words: string[], option: Option, options: Options): string {
  const value = words.shift();
  if (value !== undefined && !(value.startsWith('-') && options.hasOption(value))) return value;
  throw new MissingArgumentException(`Missing argument for option: ${option.getKey()}`);
}

function checkRequired(options: Options, values: ReadonlyMap<Option, string[]>): void {
  const missing = [...options.getOptions()].filter((option) => option.isRequired() && !values.has(option));
  if (missing.length === 0) return;
  const names = missing.map((option) => option.getKey()).join(', ');
  throw new MissingOptionException(`Missing required option${missing.length > 1 ? 's' : ''}: ${names}`);
}

export class DefaultParser extends CommandLineParser {
  static {
    defineClass(this, 'org.apache.commons.cli.DefaultParser');
  }
}

export class Parser extends CommandLineParser {
  static {
    defineClass(this, 'org.apache.commons.cli.Parser');
  }
}

export class BasicParser extends Parser {
  static {
    defineClass(this, 'org.apache.commons.cli.BasicParser');
  }
}

export class GnuParser extends Parser {
  static {
    defineClass(this, 'org.apache.commons.cli.GnuParser');
  }
}

export class PosixParser extends Parser {
  static {
    defineClass(this, 'org.apache.commons.cli.PosixParser');
  }
}
