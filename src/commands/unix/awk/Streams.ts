import { DiskError } from '../../../disk/DiskService.ts';
import { BrokenPipe, type Output } from '../../../platform/streams.ts';
import { Pipe } from '../../../shell/streams/Pipe.ts';
import { Reader } from '../../../shell/streams/Reader.ts';
import { type ByteString, fromByteString, unpackBytes } from '../../../shell/text/byteStrings.ts';
import type { Call } from '../toolkit/Call.ts';
import { Failure } from '../toolkit/failures.ts';
import { Records } from './Records.ts';

interface Open {
  readonly output?: Output;
  readonly records?: Records;
  /** Resolves to the status that awk's `close` returns. */
  close(): Promise<number>;
}

const FAILED = -1;

/** The files and commands that an awk program has named after `>`, `<` or `|`. */
export class Streams {
  readonly #open = new Map<ByteString, Open>();

  constructor(private readonly call: Call) {}

  async write(operator: string, name: ByteString, text: ByteString): Promise<void> {
    await this.call.flush();
    if (!this.#open.get(name)?.output)
      this.#open.set(name, operator === '|' ? this.#pipeTo(name) : this.#file(name, operator === '>>'));
    try {
      await this.#open.get(name)!.output!.write(unpackBytes(text));
    } catch (error) {
      if (!(error instanceof BrokenPipe && operator === '|')) throw error;
    }
  }

  /** Undefined if the file cannot be read. */
  records(operator: string, name: ByteString, separator: ByteString): Records | undefined {
    const { call } = this;
    if (this.#open.get(name)?.records) return this.#open.get(name)!.records;
    try {
      const { input, close } =
        operator === '|' ? this.#pipeFrom(name) : { input: call.open(fromByteString(name)), close: async () => 0 };
      const records = new Records(call, input, separator);
      this.#open.set(name, { records, close });
      return records;
    } catch (error) {
      if (error instanceof Failure) return undefined;
      throw error;
    }
  }

  async close(name: ByteString): Promise<number> {
    const open = this.#open.get(name);
    this.#open.delete(name);
    const status = await open?.close();
    await this.call.files.flush();
    return status ?? FAILED;
  }

  async closeAll(): Promise<void> {
    for (const name of this.#open.keys()) await this.close(name);
  }

  run(command: ByteString, streams: { stdin?: Pipe; stdout?: Pipe } = {}): Promise<number> {
    return this.call.spawn(['/bin/sh', '-c', fromByteString(command)], streams);
  }

  #file(name: ByteString, append: boolean): Open {
    try {
      return { output: this.call.files.openOutput(fromByteString(name), { append }), close: async () => 0 };
    } catch (error) {
      throw error instanceof DiskError
        ? new Failure(`cannot open "${fromByteString(name)}" for output (${error.message})`)
        : error;
    }
  }

  #pipeTo(command: ByteString): Open {
    const pipe = new Pipe();
    const ended = this.run(command, { stdin: pipe })
      .catch(() => FAILED)
      .finally(() => pipe.endReading());
    return {
      output: pipe,
      close: async () => {
        await this.call.flush().finally(() => pipe.endWriting());
        return ended;
      },
    };
  }

  #pipeFrom(command: ByteString): { input: Reader; close: () => Promise<number> } {
    const pipe = new Pipe();
    const ended = this.run(command, { stdout: pipe })
      .catch(() => FAILED)
      .finally(() => pipe.endWriting());
    return {
      input: new Reader(pipe),
      close() {
        pipe.endReading();
        return ended;
      },
    };
  }
}
