import type { Configuration } from '../../conf/Configuration.ts';
import type { LongWritable } from '../../io/LongWritable.ts';
import type { Text } from '../../io/Text.ts';
import type { FileRange } from './FileRange.ts';
import { TextScanner } from './TextScanner.ts';
import { SplitLines } from './SplitLines.ts';

export const KEY_VALUE_SEPARATOR = 'mapreduce.input.keyvaluelinerecordreader.key.value.separator';

export function findSeparator(bytes: Uint8Array, start: number, length: number, separator: number): number {
  for (let at = start; at < start + length; at++) if (bytes[at] === (separator & 0xff)) return at;
  return -1;
}

/** Cuts each line at its first separator. A line without one is all key. */
export class KeyValueLines extends TextScanner<LongWritable, Text> {
  readonly #separator: number;

  constructor(conf: Configuration, split: FileRange) {
    super(new SplitLines(conf, split, null));
    // Only the first character of the setting counts.
    this.#separator = conf.get(KEY_VALUE_SEPARATOR, '\t').charCodeAt(0);
  }

  protected convert(_offset: LongWritable, line: Text, key: Text, value: Text): void {
    const bytes = line.getBytes();
    const length = line.getLength();
    const at = findSeparator(bytes, 0, length, this.#separator);
    key.set(bytes, 0, at < 0 ? length : at);
    value.set(bytes, at + 1, at < 0 ? 0 : length - at - 1);
  }
}
