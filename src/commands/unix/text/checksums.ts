import { md5, sha1 } from '@noble/hashes/legacy.js';
import { sha256, sha512 } from '@noble/hashes/sha2.js';
import { bytesToHex, type CHash } from '@noble/hashes/utils.js';
import type { Reader } from '../../../shell/streams/Reader.ts';
import { fromByteString } from '../../../shell/text/byteStrings.ts';
import type { Command } from '../../Command.ts';
import type { Call } from '../toolkit/Call.ts';
import { bare } from '../toolkit/failures.ts';
import { tool } from '../toolkit/tool.ts';

function checksumAs(name: string, algorithm: CHash): Command {
  return tool({
    name,
    usage: '[OPTION]... [FILE]...',
    summary: 'Print a checksum of each file. Files with the same checksum have the same bytes.',
    options: {
      '-c, --check': 'check the files in a list that this command printed',
      '-b, --binary': 'mark the names with *',
    },
    run: (call) =>
      call.eachInput(async (input, file) => {
        if (call.options.has('-c')) await checkList(call, algorithm, input, file);
        else call.say(`${await digest(call, algorithm, input)} ${call.options.has('-b') ? '*' : ' '}${file}`);
      }),
  });
}

export const md5sum = checksumAs('md5sum', md5);
export const sha1sum = checksumAs('sha1sum', sha1);
export const sha256sum = checksumAs('sha256sum', sha256);
export const sha512sum = checksumAs('sha512sum', sha512);

async function digest(call: Call, algorithm: CHash, input: Reader): Promise<string> {
  const hash = algorithm.create();
  for await (const chunk of call.chunks(input)) hash.update(chunk);
  return bytesToHex(hash.digest());
}

async function checkList(call: Call, algorithm: CHash, list: Reader, listName: string): Promise<void> {
  const entries = [...fromByteString(await call.readAll(list)).matchAll(/^([\da-f]{32,}) [ *](.+)$/gim)];
  if (entries.length === 0) return call.fail(`${bare(listName)}: no properly formatted checksum lines found`);
  let wrong = 0;
  for (const [, expected, name] of entries) {
    let verdict = 'FAILED open or read';
    const check = async (input: Reader): Promise<void> => {
      verdict = (await digest(call, algorithm, input)) === expected.toLowerCase() ? 'OK' : 'FAILED';
      if (verdict === 'FAILED') wrong++;
    };
    await call.eachInput(check, bare, [name]);
    call.say(`${name}: ${verdict}`);
  }
  if (wrong > 0) await call.fail(`WARNING: ${wrong} computed checksum${wrong > 1 ? 's' : ''} did NOT match`);
}
