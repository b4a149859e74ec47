// A SequenceFile is this header, then records or blocks of records, with the header's sync marker strewn between them
// so that a task can find its place in the middle of the file.
import type { DataInput } from '../../../java/library/io/DataInput.ts';
import type { DataOutput } from '../../../java/library/io/DataOutput.ts';
import { EOFException, IOException } from '../../../java/library/io/exceptions.ts';
import { decodeUtf8 } from '../../../java/library/nio/charset/utf8.ts';
import { Text } from '../Text.ts';
import { readBytes } from '../wire.ts';
import { CompressionType } from './CompressionType.ts';
import { Metadata } from './Metadata.ts';

const MAGIC = 'SEQ';
const VERSION = 6;

/** Stands where a record's length would, to announce the marker. */
export const SYNC_ESCAPE = -1;
export const SYNC_BYTES = 16;
export const SYNC_INTERVAL = 102400;

export interface Header {
  readonly keyClassName: string;
  readonly valueClassName: string;
  readonly compression: CompressionType;
  readonly codecName: string | null;
  readonly metadata: Metadata;
  readonly sync: Uint8Array;
}

export function writeHeader(out: DataOutput, header: Header): void {
  out.writeBytes(MAGIC);
  out.writeByte(VERSION);
  Text.writeString(out, header.keyClassName);
  Text.writeString(out, header.valueClassName);
  out.writeBoolean(header.compression !== CompressionType.NONE);
  out.writeBoolean(header.compression === CompressionType.BLOCK);
  if (header.codecName !== null) Text.writeString(out, header.codecName);
  header.metadata.write(out);
  out.write(header.sync);
}

export function readHeader(input: DataInput, fileName: string): Header {
  checkFormat(input, `${fileName} not a SequenceFile`);
  const keyClassName = Text.readString(input);
  const valueClassName = Text.readString(input);
  const isCompressed = input.readBoolean();
  const compressed = input.readBoolean() ? CompressionType.BLOCK : CompressionType.RECORD;
  const codecName = isCompressed ? Text.readString(input) : null;
  const metadata = new Metadata();
  metadata.readFields(input);
  const compression = isCompressed ? compressed : CompressionType.NONE;
  return { keyClassName, valueClassName, compression, codecName, metadata, sync: readBytes(input, SYNC_BYTES) };
}

function checkFormat(input: DataInput, complaint: string): void {
  let start: Uint8Array;
  try {
    start = readBytes(input, MAGIC.length + 1);
  } catch (error) {
    throw error instanceof EOFException ? new EOFException(complaint) : error;
  }
  if (decodeUtf8(start, 0, MAGIC.length) !== MAGIC) throw new IOException(complaint);
  const version = start[MAGIC.length];
  if (version !== VERSION)
    throw new IOException(`A record version mismatch occurred. Expecting v${VERSION}, found v${version}`);
}
