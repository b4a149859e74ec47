import { toByteString } from '../../../shell/text/byteStrings.ts';
import { decodeEscape } from '../../../shell/text/escapes.ts';
import { POSIX_CLASSES } from '../../../shell/text/regularExpressions.ts';
import type { Call } from '../toolkit/Call.ts';
import { curly, Failure, Misuse } from '../toolkit/failures.ts';
import { tool } from '../toolkit/tool.ts';

const DELETED = -1;
const ALL_BYTES = Array.from({ length: 256 }, (_, byte) => byte);
const CHARACTER = String.raw`\\[0-7]{1,3}|\\.|.`;
const ELEMENT = new RegExp(String.raw`\[:(\w+):\]|\[(${CHARACTER})\*(\d*)\]|(${CHARACTER})(?:-(${CHARACTER}))?`, 'gs');

export const tr = tool({
  name: 'tr',
  usage: '[OPTION]... SET1 [SET2]',
  summary: 'Change each byte of the input that is in SET1 into its partner in SET2. A set looks like a-z or [:punct:].',
  options: {
    '-c, -C, --complement': 'use the bytes that are not in SET1',
    '-d, --delete': 'delete the bytes of SET1',
    '-s, --squeeze-repeats': 'print one byte of the last set in place of a run',
    '-t, --truncate-set1': 'cut SET1 to the length of SET2',
  },
  runsCommand: true,
  async run(call) {
    const { mapped, squeezed } = tablesFor(call);
    let previous = DELETED;
    for await (const chunk of call.chunks(call.stdin)) {
      const output = new Uint8Array(chunk.length);
      let length = 0;
      for (let index = 0; index < chunk.length; index++) {
        const byte = mapped[chunk[index]];
        if (byte !== DELETED && !(byte === previous && squeezed[byte])) output[length++] = previous = byte;
      }
      await call.write(output.subarray(0, length));
    }
  },
});

function tablesFor(call: Call): { mapped: Int16Array; squeezed: Uint8Array } {
  const { options } = call;
  const [first, second] = setsOf(call);
  const listed = expand(first, 0);
  const from = options.has('-c') ? ALL_BYTES.filter((byte) => !listed.includes(byte)) : listed;
  const to = second === undefined ? undefined : expand(second, from.length);
  const mapped = Int16Array.from(ALL_BYTES);
  if (options.has('-d')) for (const byte of from) mapped[byte] = DELETED;
  else if (to) {
    if (to.length === 0 && !options.has('-t')) throw new Failure('when not truncating set1, string2 must be non-empty');
    from.forEach((byte, index) => (mapped[byte] = to[index] ?? (options.has('-t') ? byte : to.at(-1))));
  }
  const squeezed = new Uint8Array(ALL_BYTES.length);
  if (options.has('-s')) for (const byte of to ?? from) squeezed[byte] = 1;
  return { mapped, squeezed };
}

function setsOf(call: Call): readonly [string, string?] {
  const { options, operands } = call;
  const [deletes, squeezes] = [options.has('-d'), options.has('-s')];
  if (operands.length === 1 && deletes === squeezes) {
    const purpose = deletes ? 'both deleting and squeezing repeats' : 'translating';
    throw new Misuse(`missing operand after ${curly(operands[0])}\nTwo strings must be given when ${purpose}.`);
  }
  if (operands.length === 2 && deletes && !squeezes) {
    const rule = 'Only one string may be given when deleting without squeezing repeats.';
    throw new Misuse(`extra operand ${curly(operands[1])}\n${rule}`);
  }
  const [first, second] = call.expectOperands(1, 2);
  return [first, second];
}

/** @param fillLength How often `[x*]` repeats. */
function expand(set: string, fillLength: number): number[] {
  const codeOf = (character: string): number =>
    (character.length > 1 ? decodeEscape(character.slice(1)) : character).charCodeAt(0);
  return [...toByteString(set).matchAll(ELEMENT)].flatMap(([, className, repeated, count, low, high = low]) => {
    if (repeated) return Array.from({ length: Math.min(Number(count) || fillLength, 256) }, () => codeOf(repeated));
    if (!className) {
      if (codeOf(low) <= codeOf(high)) return ALL_BYTES.slice(codeOf(low), codeOf(high) + 1);
      throw new Failure(`range-endpoints of '${low}-${high}' are in reverse collating sequence order`);
    }
    if (!POSIX_CLASSES.has(className)) throw new Failure(`invalid character class ${curly(className)}`);
    const members = new RegExp(`[${POSIX_CLASSES.get(className)}]`);
    return ALL_BYTES.filter((byte) => members.test(String.fromCharCode(byte)));
  });
}
