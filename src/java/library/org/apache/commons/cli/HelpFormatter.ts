import { defineClass } from '../../../../../runtime/classes.ts';
import { compareStrings } from '../../../../../runtime/objects.ts';
import { standardStreams } from '../../../../io/standardStreams.ts';
import { type Option, Options } from './Option.ts';

const USAGE = 'usage: ';
const GAP = 3;

export class HelpFormatter {
  static {
    defineClass(this, 'org.apache.commons.cli.HelpFormatter');
  }

  #width = 74;

  setWidth(width: number): void {
    this.#width = width;
  }

  /** Takes the syntax, perhaps a header, the options, perhaps a footer, and whether to list the options in the syntax. */
  printHelp(...given: (string | number | boolean | Options | null)[]): void {
    const width = given.find((each) => typeof each === 'number') ?? this.#width;
    const [syntax, header, footer] = given.filter((each) => typeof each === 'string' || each === null);
    const options = [...given.find((each) => each instanceof Options)!.getOptions()];
    options.sort((left, right) => compareStrings(left.getKey().toLowerCase(), right.getKey().toLowerCase()));
    const usage = [syntax, ...(given.includes(true) ? options.map(synopsisOf) : [])].join(' ');
    const column = Math.max(...options.map((option) => labelOf(option).length)) + GAP;
    const paragraphs = [
      wrap(USAGE + usage, width, USAGE.length + usage.indexOf(' ') + 1),
      header && wrap(header, width, 0),
      ...options.map((option) => wrap(labelOf(option).padEnd(column) + (option.getDescription() ?? ''), width, column)),
      footer && wrap(footer, width, 0),
    ];
    standardStreams().out.println(paragraphs.filter(Boolean).join('\n'));
  }
}

const valueOf = (option: Option): string => (option.hasArg() ? ` <${option.getArgName() ?? 'arg'}>` : '');

function synopsisOf(option: Option): string {
  const text = `${option.getOpt() === null ? '--' : '-'}${option.getKey()}${valueOf(option)}`;
  return option.isRequired() ? text : `[${text}]`;
}

function labelOf(option: Option): string {
  if (option.getOpt() === null) return `    --${option.getKey()}${valueOf(option)}`;
  return ` -${option.getKey()}${option.getLongOpt() === null ? '' : `,--${option.getLongOpt()}`}${valueOf(option)}`;
}

function wrap(text: string, width: number, indent: number): string {
  const cut = text.length > width ? text.lastIndexOf(' ', width) : -1;
  if (cut <= indent) return text.trimEnd();
  return `${text.slice(0, cut).trimEnd()}\n${wrap(' '.repeat(indent) + text.slice(cut).trim(), width, indent)}`;
}
