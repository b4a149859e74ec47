import { ContentInputStream } from '../../java/library/io/ContentInputStream.ts';
import { ContentOutputStream } from '../../java/library/io/ContentOutputStream.ts';
import type { InputStream } from '../../java/library/io/InputStream.ts';
import type { OutputStream } from '../../java/library/io/OutputStream.ts';
import { FSDataInputStream } from './FSDataInputStream.ts';
import { FSDataOutputStream } from './FSDataOutputStream.ts';

/** Copies the rest of one stored file to another without moving a byte. Returns false for any other streams. */
export function shareContent(input: InputStream, output: OutputStream): boolean {
  const source = input instanceof FSDataInputStream ? input.getWrappedStream() : input;
  const target = output instanceof FSDataOutputStream ? output.getWrappedStream() : output;
  if (!(source instanceof ContentInputStream && target instanceof ContentOutputStream)) return false;
  target.writeContent(source.takeRest());
  return true;
}

/** Copies the rest of a stream in the cheapest way, and closes neither. */
export function transfer(input: InputStream, output: OutputStream): void {
  if (!shareContent(input, output)) input.transferTo(output);
}
