import { DiskError } from '../../../disk/DiskService.ts';
import { type ByteString, fromByteString, toByteString } from '../../../shell/text/byteStrings.ts';
import type { Call } from '../toolkit/Call.ts';
import { Failure } from '../toolkit/failures.ts';
import { CurrentRecord } from './CurrentRecord.ts';
import { Records } from './Records.ts';
import { Streams } from './Streams.ts';
import { unescapeString } from './Tokens.ts';
import { Cell, InputText, toNumber, toText, type Value } from './values.ts';

/** One step of a program. It returns a promise only if it has to wait. */
export type Instruction = () => Promise<void> | void;

export interface Frame {
  readonly locals: readonly Cell[];
  readonly returnTo: number;
  readonly stackHeight: number;
}

const STEPS_PER_TURN = 1 << 16;
const DEFAULTS = {
  FS: ' ',
  OFS: ' ',
  RS: '\n',
  ORS: '\n',
  SUBSEP: '\x1c',
  OFMT: '%.6g',
  CONVFMT: '%.6g',
  NR: 0,
  FNR: 0,
  FILENAME: '',
};

/**
 * A stack machine. Unlike a walk of the tree it can stop anywhere, to wait for input or to let Ctrl+C in, without
 * paying for an `await` at each step.
 */
export class Machine {
  readonly code: Instruction[] = [];
  /** The place in `code` of the next instruction. */
  next = 0;
  readonly stack: Value[] = [];
  readonly frames: Frame[] = [];
  readonly special: Readonly<Record<keyof typeof DEFAULTS, Cell>>;
  readonly record: CurrentRecord;
  readonly streams: Streams;
  status = 0;
  readonly #globals = new Map<string, Cell>();
  #input: Records | undefined;
  #nextArgument = 1;
  #hasOpenedInput = false;

  constructor(
    readonly call: Call,
    args: readonly string[],
  ) {
    for (const [name, value] of Object.entries({ ...DEFAULTS, ARGC: args.length + 1 })) this.global(name).value = value;
    this.special = Object.fromEntries(this.#globals) as Machine['special'];
    this.record = new CurrentRecord(this.special);
    this.streams = new Streams(call);
    for (const [array, entries] of Object.entries({ ARGV: ['awk', ...args], ENVIRON: call.process.environment })) {
      const table = this.global(array).asTable();
      for (const [key, text] of Object.entries<string>(entries)) table.set(key, new InputText(toByteString(text)));
    }
  }

  global(name: string): Cell {
    if (!this.#globals.has(name)) this.#globals.set(name, new Cell());
    return this.#globals.get(name)!;
  }

  text(value: Value): ByteString {
    return toText(value, this.special.CONVFMT.value);
  }

  /** Obeys `name=value`. Returns false if the text is something else. */
  assign(text: ByteString): boolean {
    const [, name, value] = /^([A-Za-z_]\w*)=(.*)$/s.exec(text) ?? [];
    if (name) this.global(name).value = new InputText(unescapeString(value));
    return name !== undefined;
  }

  async run(): Promise<number> {
    const { code } = this;
    try {
      while (this.next < code.length) await (this.#runTurn() ?? this.call.flush());
    } finally {
      await this.streams.closeAll();
    }
    return this.status;
  }

  /** Gives `receive` the next record of the main input, or undefined at its end. */
  readMain(receive: (text: ByteString | undefined) => void): Promise<void> | void {
    const text = this.#input?.take();
    if (text === undefined)
      return this.#fillMain().then((more) => (more ? this.readMain(receive) : receive(undefined)));
    const { NR, FNR } = this.special;
    NR.value = toNumber(NR.value) + 1;
    FNR.value = toNumber(FNR.value) + 1;
    return receive(text);
  }

  skipFile(): void {
    this.#input = undefined;
  }

  #runTurn(): Promise<void> | undefined {
    const { code } = this;
    for (let steps = 0; steps < STEPS_PER_TURN && this.next < code.length; steps++) {
      const waiting = code[this.next++]();
      if (waiting) return waiting;
    }
    return undefined;
  }

  async #fillMain(): Promise<boolean> {
    while (!(await this.#input?.fill())) {
      const name = this.#nextInputName();
      if (name === undefined) return false;
      this.#open(name);
    }
    return true;
  }

  #nextInputName(): ByteString | undefined {
    while (this.#nextArgument < toNumber(this.global('ARGC').value)) {
      const argument = toText(
        this.global('ARGV')
          .asTable()
          .get(String(this.#nextArgument++)),
      );
      if (argument !== '' && !this.assign(argument)) return argument;
    }
    return this.#hasOpenedInput ? undefined : '-';
  }

  #open(name: ByteString): void {
    const { call, special } = this;
    const path = fromByteString(name);
    try {
      this.#input = new Records(call, path === '-' ? call.stdin : call.files.openInput(path), toText(special.RS.value));
    } catch (error) {
      throw error instanceof DiskError ? new Failure(`cannot open ${path} (${error.message})`) : error;
    }
    this.#hasOpenedInput = true;
    special.FILENAME.value = name;
    special.FNR.value = 0;
  }
}
