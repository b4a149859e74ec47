import type { Readable, Writable } from 'node:stream';
import { BrokenPipe, type Input, type Output } from '../platform/streams.ts';

/** Opens the stream only if the script reads it. */
export function inputFrom(open: () => Readable): Input {
  let chunks: AsyncIterator<Buffer, undefined> | undefined;
  return {
    async read() {
      const { value } = await (chunks ??= open()[Symbol.asyncIterator]()).next();
      return value ? new Uint8Array(value) : null;
    },
  };
}

export function outputTo(stream: Writable): Output {
  // The failed write reports it.
  stream.on('error', () => undefined);
  return {
    write: (data) =>
      new Promise((resolve, reject) => stream.write(data, (error) => (error ? reject(new BrokenPipe()) : resolve()))),
  };
}
