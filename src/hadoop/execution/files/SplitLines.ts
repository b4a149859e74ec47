import { toBytes } from '../../../platform/bytes.ts';
import type { Configuration } from '../../conf/Configuration.ts';
import type { FSDataInputStream } from '../../fs/FSDataInputStream.ts';
import { LongWritable } from '../../io/LongWritable.ts';
import { Text } from '../../io/Text.ts';
import { LineReader } from '../../util/LineReader.ts';
import { logOf } from '../../util/log.ts';
import { codecFor } from './codecs.ts';
import type { FileRange } from './FileRange.ts';
import { progressWithin, type Scanner } from './readers.ts';

export const MAX_LINE_LENGTH = 'mapreduce.input.linerecordreader.line.maxlength';
const BYTE_ORDER_MARK = [0xef, 0xbb, 0xbf];

export function recordDelimiterOf(conf: Configuration): Uint8Array | null {
  const delimiter = conf.get('textinputformat.record.delimiter');
  return delimiter === null ? null : toBytes(delimiter);
}

/**
 * The lines that belong to a split. It skips its first line unless it begins the file, and reads one line past its
 * end, so each line is read once wherever the cuts fall.
 */
export class SplitLines implements Scanner<LongWritable, Text> {
  position: number;
  readonly #file: FSDataInputStream;
  readonly #reader: LineReader;
  readonly #isCompressed: boolean;
  readonly #start: number;
  readonly #end: number;
  /** The last position at which a line of this split can begin. */
  readonly #lastStart: number;
  readonly #maxLength: number;

  constructor(conf: Configuration, split: FileRange, delimiter: Uint8Array | null) {
    const codec = codecFor(conf, split.getPath());
    this.#file = split.getPath().getFileSystem(conf).open(split.getPath());
    this.#isCompressed = codec !== null;
    this.#maxLength = conf.getInt(MAX_LINE_LENGTH, 0x7fffffff);
    this.position = this.#start = Number(split.getStart());
    this.#end = this.#start + Number(split.getLength());
    // The next split cannot recognise a delimiter that the cut divides.
    this.#lastStart = codec ? Infinity : this.#end + (delimiter?.length ?? 1) - 1;
    if (this.#start > 0) this.#file.seek(this.#start);
    this.#reader = new LineReader(codec?.createInputStream(this.#file) ?? this.#file, delimiter);
    if (this.#start > 0) this.position += this.#reader.readLine(new Text(), 0);
  }

  get progress(): number {
    return progressWithin(this.#start, this.#end, this.#isCompressed ? Number(this.#file.getPos()) : this.position);
  }

  createKey(): LongWritable {
    return new LongWritable();
  }

  createValue(): Text {
    return new Text();
  }

  /** Fills in the line's position in the file, and the line without its ending. */
  next(offset: LongWritable, line: Text): boolean {
    offset.set(this.position);
    while (this.position <= this.#lastStart) {
      let size = this.#reader.readLine(line, this.#maxLength);
      this.position += size;
      if (this.position === size) size -= dropByteOrderMark(line);
      if (size < this.#maxLength) return size > 0;
      logOf('org.apache.hadoop.mapreduce.lib.input.LineRecordReader').info(
        `Skipped line of size ${size} at pos ${this.position - size}`,
      );
    }
    return false;
  }

  close(): void {
    this.#reader.close();
  }
}

/** Returns the number of bytes dropped. */
function dropByteOrderMark(line: Text): number {
  const bytes = line.copyBytes();
  if (!BYTE_ORDER_MARK.every((byte, index) => bytes[index] === byte)) return 0;
  line.set(bytes, BYTE_ORDER_MARK.length, bytes.length - BYTE_ORDER_MARK.length);
  return BYTE_ORDER_MARK.length;
}
