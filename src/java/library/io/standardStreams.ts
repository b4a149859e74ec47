import { perProgram, system } from '../../../platform/program.ts';
import { host } from '../../../platform/remote.ts';
import { BufferedInputStream } from './BufferedInputStream.ts';
import { ChunkedInputStream } from './ChunkedInputStream.ts';
import { IOException } from './exceptions.ts';
import { writeMany } from './hooks.ts';
import type { InputStream } from './InputStream.ts';
import { OutputStream } from './OutputStream.ts';
import { PrintStream } from './PrintStream.ts';

class DescriptorStream extends OutputStream {
  constructor(private readonly descriptor: 1 | 2) {
    super();
  }

  override [writeMany](bytes: Uint8Array, offset: number, length: number): void {
    if (!host().print(this.descriptor, bytes.slice(offset, offset + length))) throw new IOException('Broken pipe');
  }
}

/** `System.in`, `System.out` and `System.err`. A program may replace them. */
export const standardStreams = perProgram(() => ({
  in: new BufferedInputStream(new ChunkedInputStream(() => system.readInput())) as InputStream,
  out: new PrintStream(new DescriptorStream(1)),
  err: new PrintStream(new DescriptorStream(2)),
}));
