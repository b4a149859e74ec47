import type { Random } from '../../platform/random.ts';
import { Reader } from './Reader.ts';

const CHUNK_WORDS = 1 << 15;

/** /dev/zero and /dev/urandom, from which handouts make files of several blocks. */
export function endlessDevice(path: string, random: Random): Reader | undefined {
  if (!/^\/dev\/(?:zero|u?random)$/.test(path)) return undefined;
  const read = async (): Promise<Uint8Array> => {
    const words = new Uint32Array(CHUNK_WORDS);
    return new Uint8Array((path === '/dev/zero' ? words : words.map(() => random() * 2 ** 32)).buffer);
  };
  return new Reader({ read });
}
