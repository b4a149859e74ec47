// East Asian encodings, in which a character is an ASCII byte or a pair of bytes. Their tables come from the engine,
// because a confined worker has no TextDecoder.
import { remote } from '../../../../platform/remote.ts';
import type { Codec } from './codecs.ts';

export interface DecoderService {
  decode(encoding: string, bytes: Uint8Array): string;
}

interface Tables {
  readonly characters: ReadonlyMap<number, string>;
  readonly pairs: ReadonlyMap<string, number[]>;
}

const decoder = remote<DecoderService>('decoder');
const NEWLINE = 0x0a;
const QUESTION_MARK = 0x3f;

/** Has every possible pair decoded, each on a line of its own. */
function tablesOf(encoding: string): Tables {
  const all: number[][] = [];
  for (let lead = 0x81; lead < 0xff; lead++) for (let trail = 0x40; trail < 0xff; trail++) all.push([lead, trail]);
  const lines = decoder.decode(encoding, Uint8Array.from(all.flatMap((pair) => [...pair, NEWLINE]))).split('\n');
  const valid = all.map((pair, index) => [lines[index], pair] as const).filter(([line]) => /^[^\ufffd]$/u.test(line));
  return {
    characters: new Map(valid.map(([character, [lead, trail]]) => [(lead << 8) | trail, character])),
    pairs: new Map(valid),
  };
}

export function doubleByte(name: string, aliases: string[]): Codec {
  let loaded: Tables | undefined;
  const tables = (): Tables => (loaded ??= tablesOf(name));
  const bytesOf = (character: string): number | number[] =>
    character < '\x80' ? character.charCodeAt(0) : (tables().pairs.get(character) ?? QUESTION_MARK);
  return {
    name,
    aliases,
    encode: (text) => Uint8Array.from(Array.from(text).flatMap(bytesOf)),
    decode(bytes) {
      let text = '';
      for (let at = 0; at < bytes.length; at++) {
        const paired = bytes[at] < 0x80 ? undefined : tables().characters.get((bytes[at] << 8) | bytes[at + 1]);
        text += paired ?? (bytes[at] < 0x80 ? String.fromCharCode(bytes[at]) : '\ufffd');
        if (paired) at++;
      }
      return text;
    },
    // An odd number of high bytes at the end leaves the last without its partner.
    unfinished: (bytes) => (bytes.length - 1 - bytes.findLastIndex((byte) => byte < 0x80)) % 2,
  };
}
