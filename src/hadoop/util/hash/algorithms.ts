/** Little-endian. Bytes past the end count as zero. */
const wordAt = (bytes: Uint8Array, at: number): number =>
  bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16) | (bytes[at + 3] << 24);

const rotate = (word: number, bits: number): number => (word << bits) | (word >>> (32 - bits));

const MURMUR_FACTOR = 0x5bd1e995;

/** Austin Appleby's MurmurHash2. Hadoop's version takes the last bytes as signed. */
export function murmurHash(bytes: Uint8Array, seed: number): number {
  const tail = bytes.length & ~3;
  let hash = seed ^ bytes.length;
  for (let at = 0; at < tail; at += 4) {
    const word = Math.imul(wordAt(bytes, at), MURMUR_FACTOR);
    hash = Math.imul(hash, MURMUR_FACTOR) ^ Math.imul(word ^ (word >>> 24), MURMUR_FACTOR);
  }
  // Unlike the published algorithm, Hadoop takes the last bytes signed and with the highest first.
  for (let at = tail; at < bytes.length; at++) hash ^= ((bytes[at] << 24) >> 24) << (8 * (bytes.length - 1 - at));
  if (tail < bytes.length) hash = Math.imul(hash, MURMUR_FACTOR);
  hash = Math.imul(hash ^ (hash >>> 13), MURMUR_FACTOR);
  return hash ^ (hash >>> 15);
}

const MIX_ROTATIONS = [4, 6, 8, 16, 19, 4];
const FINAL_ROTATIONS = [14, 11, 25, 16, 4, 14, 24];

/** Bob Jenkins's lookup3. Each step works on the next of three words in turn. */
export function jenkinsHash(bytes: Uint8Array, seed: number): number {
  const state = new Int32Array(3).fill(0xdeadbeef + bytes.length + seed);
  for (let at = 0; at < bytes.length; at += 12) {
    for (let index = 0; index < 3; index++) state[index] += wordAt(bytes, at + 4 * index);
    if (at + 12 < bytes.length) {
      for (const [step, bits] of MIX_ROTATIONS.entries()) {
        const source = (step + 2) % 3;
        state[step % 3] = (state[step % 3] - state[source]) ^ rotate(state[source], bits);
        state[source] += state[(step + 1) % 3];
      }
    } else {
      for (const [step, bits] of FINAL_ROTATIONS.entries()) {
        const source = state[(step + 1) % 3];
        state[(step + 2) % 3] = (state[(step + 2) % 3] ^ source) - rotate(source, bits);
      }
    }
  }
  return state[2];
}
