import { IllegalArgumentException } from '../../../../java/library/lang/exceptions.ts';
import { toBytes } from '../../../../platform/bytes.ts';
import type { Configuration } from '../../../conf/Configuration.ts';

/** One `-k` option, as for the `sort` command. Fields and characters count from 1; an end of 0 is the very end. */
export interface KeyField {
  readonly startField: number;
  readonly startCharacter: number;
  readonly endField: number;
  readonly endCharacter: number;
  readonly isNumeric: boolean;
  readonly isReversed: boolean;
}

const KEY_OPTION = /^(\d+)(?:\.(\d+))?([nr]*)(?:,(\d+)(?:\.(\d+))?([nr]*))?$/;

/** Picks parts out of a key that is text. */
export class KeyFields {
  readonly fields: readonly KeyField[];
  readonly #separator: Uint8Array;

  /** @param options Such as `-k2,2nr -k1,1`. A `-n` or `-r` of its own applies to each key that has neither. */
  constructor(conf: Configuration, options: string) {
    const words = options.replaceAll(/-k\s+/g, '-k').split(/\s+/);
    const general = words.filter((word) => /^-[nr]+$/.test(word)).join('');
    const keys = words.filter((word) => word.startsWith('-k')).map((word) => word.slice(2));
    this.fields = (keys.length === 0 && general ? ['1'] : keys).map((key) => parseKey(key, general));
    this.#separator = toBytes(conf.get('mapreduce.map.output.key.field.separator', '\t'));
  }

  /** Null if the key is too short to have that part. */
  select(key: Uint8Array, field: KeyField): Uint8Array | null {
    const bounds = this.#boundsOf(key);
    const start = (bounds[field.startField - 1]?.[0] ?? Infinity) + field.startCharacter - 1;
    if (start >= key.length) return null;
    const last = bounds[field.endField - 1];
    if (!last) return key.subarray(start);
    return key.subarray(start, field.endCharacter === 0 ? last[1] : last[0] + field.endCharacter);
  }

  #boundsOf(key: Uint8Array): [start: number, end: number][] {
    const bounds: [number, number][] = [];
    let start = 0;
    for (let at = 0; at < key.length; at++) {
      if (at < start || !this.#separator.every((byte, index) => key[at + index] === byte)) continue;
      bounds.push([start, at]);
      start = at + this.#separator.length;
    }
    bounds.push([start, key.length]);
    return bounds;
  }
}

function parseKey(text: string, generalFlags: string): KeyField {
  const match = KEY_OPTION.exec(text);
  if (!match) {
    throw new IllegalArgumentException(
      'Invalid -k argument. Must be of the form -k pos1,[pos2], where pos is of the form f[.c]nr',
    );
  }
  const [, startField, startCharacter = '1', startFlags, endField = '0', endCharacter = '0', endFlags = ''] = match;
  const flags = startFlags + endFlags || generalFlags;
  return {
    startField: Number(startField),
    startCharacter: Number(startCharacter),
    endField: Number(endField),
    endCharacter: Number(endCharacter),
    isNumeric: flags.includes('n'),
    isReversed: flags.includes('r'),
  };
}
