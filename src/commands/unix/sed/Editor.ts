import type { Output } from '../../../platform/streams.ts';
import { type ByteString, CHARACTERS, packBytes, unpackBytes } from '../../../shell/text/byteStrings.ts';
import { escapedByte } from '../text/od.ts';
import type { Call } from '../toolkit/Call.ts';
import type { Lines } from './Lines.ts';
import type { Address, SedCommand } from './script.ts';
import { substitute } from './substitute.ts';

const STEPS_PER_TURN = 1 << 12;

/** What follows a command, where it is not simply the next command. */
type Outcome = 'jump' | 'endCycle' | 'delete' | 'restart';

/** Runs a sed script on one stream of lines. */
export class Editor {
  /** Set by `q` and `Q`. */
  exitStatus: number | undefined;
  #pattern: ByteString = '';
  #hold: ByteString = '';
  #substituted = false;
  #owesNewline = false;
  readonly #appended: ByteString[] = [];
  /** For each range that is open, the line that opened it. */
  readonly #openRanges = new Map<SedCommand, number>();
  readonly #newline: string;
  readonly #printsAll: boolean;

  /** @param outputs The files of the script's `w` commands. */
  constructor(
    private readonly call: Call,
    private readonly commands: readonly SedCommand[],
    private readonly lines: Lines,
    private readonly outputs: ReadonlyMap<string, Output>,
  ) {
    this.#newline = call.options.has('-z') ? '\0' : '\n';
    this.#printsAll = !call.options.has('-n');
    for (const command of commands)
      if (command.from?.kind === 'line' && command.from.number === 0) this.#openRanges.set(command, 0);
  }

  async run(): Promise<void> {
    const { commands, lines } = this;
    // Looking ahead would hold back what a person types, so it is done only for scripts that need it.
    const looksAhead = commands.some(
      ({ name, from, to }) => /n/i.test(name) || from?.kind === 'last' || to?.kind === 'last',
    );
    let outcome: Outcome | undefined;
    for (let steps = 0; this.exitStatus === undefined;) {
      if (lines.needsFill) await lines.fill();
      if (outcome !== 'restart' && lines.atEnd) return;
      if (outcome !== 'restart') [this.#pattern, this.#substituted] = [lines.take(), false];
      outcome = undefined;
      for (let index = 0; index < commands.length && (!outcome || outcome === 'jump');) {
        if (looksAhead && lines.needsFill) await lines.fill();
        if (++steps % STEPS_PER_TURN === 0) await this.call.flush();
        const command = commands[index];
        const applies = this.#selects(command) !== command.negated;
        const result = applies ? this.#execute(command) : command.name === '{' ? 'jump' : undefined;
        outcome = result instanceof Promise ? await result : result;
        index = outcome === 'jump' ? command.target : index + 1;
      }
      this.#endCycle(outcome !== 'delete' && outcome !== 'restart');
    }
  }

  #endCycle(prints: boolean): void {
    if (prints && this.#printsAll) this.#printPattern();
    while (this.#appended.length > 0) this.#print(this.#appended.shift()!, '');
  }

  #print(text: ByteString, ending = this.#newline): void {
    this.call.print((this.#owesNewline ? this.#newline : '') + text + ending);
    this.#owesNewline = false;
  }

  #printPattern(): void {
    this.#print(this.#pattern, this.lines.isUnterminated ? '' : this.#newline);
    this.#owesNewline = this.lines.isUnterminated;
  }

  #selects(command: SedCommand): boolean {
    const { from, to } = command;
    if (!from || !to) return !from || this.#matches(from, 0);
    const openedAt = this.#openRanges.get(command);
    if (openedAt === undefined && !this.#matches(from, 0)) return false;
    const { number } = this.lines;
    const start = openedAt ?? number;
    const ends =
      to.kind === 'line'
        ? number >= to.number
        : (openedAt !== undefined || to.kind !== 'match') && this.#matches(to, start);
    if (ends) this.#openRanges.delete(command);
    else this.#openRanges.set(command, start);
    return true;
  }

  #matches(address: Address, rangeStart: number): boolean {
    const { number, atEnd } = this.lines;
    switch (address.kind) {
      case 'line':
        return number === address.number;
      case 'further':
        return number >= rangeStart + address.number;
      case 'every':
        return number >= address.number && (number - address.number) % address.step === 0;
      case 'last':
        return atEnd;
      case 'match':
        return address.expression.test(this.#pattern);
    }
  }

  #execute(command: SedCommand): Outcome | undefined | Promise<undefined> {
    switch (command.name) {
      case 's':
        return this.#substitute(command);
      case 'd':
        return 'delete';
      case 'D':
        if (!this.#pattern.includes('\n')) return 'delete';
        this.#pattern = this.#pattern.slice(this.#pattern.indexOf('\n') + 1);
        return 'restart';
      case 'c':
        if (!this.#openRanges.has(command) || command.negated) this.#print(command.text);
        return 'delete';
      case 'n':
      case 'N':
        return this.#readNext(command.name === 'N');
      case 'q':
      case 'Q':
        this.exitStatus = Number(command.text);
        return command.name === 'q' ? 'endCycle' : 'delete';
      case 'b':
        return 'jump';
      case 't':
      case 'T': {
        const jumps = this.#substituted === (command.name === 't');
        this.#substituted = false;
        return jumps ? 'jump' : undefined;
      }
      case 'r':
        return this.#appendFile(command.text);
      case 'w':
        return this.#writeTo(command.text);
      default:
        this.#edit(command);
        return undefined;
    }
  }

  #edit({ name, text, transliteration }: SedCommand): void {
    if (name === 'p') this.#printPattern();
    else if (name === 'P') this.#print(this.#pattern.split('\n', 1)[0]);
    else if (name === 'l')
      this.#print(
        `${this.#pattern.replace(/[^ -~]|\\/g, (byte) => `\\${escapedByte(byte).replace(/^\\(?=.)/, '')}`)}$`,
      );
    else if (name === '=') this.#print(String(this.lines.number));
    else if (name === 'i') this.#print(text);
    else if (name === 'a') this.#appended.push(`${text}\n`);
    else if (name === 'y') this.#pattern = this.#pattern.replace(CHARACTERS, (old) => transliteration!.get(old) ?? old);
    else if (name === 'z') this.#pattern = '';
    else if (name === 'g') this.#pattern = this.#hold;
    else if (name === 'G') this.#pattern += `\n${this.#hold}`;
    else if (name === 'h') this.#hold = this.#pattern;
    else if (name === 'H') this.#hold += `\n${this.#pattern}`;
    else if (name === 'x') [this.#pattern, this.#hold] = [this.#hold, this.#pattern];
  }

  #substitute({ substitution, text }: SedCommand): Promise<undefined> | undefined {
    const changed = substitute(this.#pattern, substitution!);
    if (changed.count === 0) return undefined;
    this.#pattern = changed.text;
    this.#substituted = true;
    if (substitution!.prints) this.#printPattern();
    return text ? this.#writeTo(text) : undefined;
  }

  #readNext(appends: boolean): Outcome | undefined {
    if (this.lines.atEnd) return 'endCycle';
    this.#endCycle(!appends);
    this.#pattern = (appends ? `${this.#pattern}\n` : '') + this.lines.take();
    return undefined;
  }

  async #appendFile(name: string): Promise<undefined> {
    const { files } = this.call;
    if (files.status(name)?.kind === 'file') this.#appended.push(packBytes(await files.read(name)));
  }

  async #writeTo(name: string): Promise<undefined> {
    await this.call.flush();
    await this.outputs.get(name)!.write(unpackBytes(`${this.#pattern}\n`));
  }
}
