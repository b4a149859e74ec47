import { codecOf } from '../../library/nio/charset/Charset.ts';
import { SourceFile } from './SourceFile.ts';

const byteOrderMark = /^\ufeff/;

/** Bytes that are not valid in the encoding are an error only where they matter, which the lexer decides. */
export function decodeSource(path: string, bytes: Uint8Array, encoding = 'UTF-8'): SourceFile {
  const codec = codecOf(encoding);
  const text = codec.decode(bytes).replace(byteOrderMark, '');
  const isMalformed = text.includes('\ufffd') && codec.firstFault?.(bytes) !== 0;
  return new SourceFile(path, text, isMalformed ? encoding : undefined);
}
