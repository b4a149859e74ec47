import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import { IOException } from '../../../java/library/io/exceptions.ts';
import { IllegalArgumentException } from '../../../java/library/lang/exceptions.ts';
import { Base64 } from '../../../java/library/util/Base64.ts';
import { toBytes, toText } from '../../../platform/bytes.ts';
import { requireOnePath } from './acl.ts';
import type { Invocation } from './Invocation.ts';

const ENCODINGS = new Map<string, (value: Uint8Array) => string>([
  ['text', (value) => `"${toText(value)}"`],
  ['hex', (value) => `0x${bytesToHex(value)}`],
  ['base64', (value) => `0s${Base64.getEncoder().encodeToString(value)}`],
]);

export function getfattr(shell: Invocation): void {
  const name = takeValue(shell, '-n');
  const encoding = takeValue(shell, '-e') ?? 'text';
  const encode = ENCODINGS.get(encoding.toLowerCase());
  if (!encode) throw new IllegalArgumentException(`Invalid/unsupported encoding option specified: ${encoding}`);
  const [isRecursive, showsAll] = [takeFlag(shell, '-R'), takeFlag(shell, '-d')];
  if (!showsAll && name === undefined) throw new IllegalArgumentException("Must specify '-n name' or '-d' option.");
  requireOnePath(shell, '.');
  const print = (key: string, value: Uint8Array): void =>
    shell.out.println(value.length > 0 ? `${key}=${encode(value)}` : key);
  shell.eachBelow(isRecursive, ({ fileSystem, path, shown }) => {
    shell.out.println(`# file: ${shown}`);
    if (!showsAll) return print(name!, fileSystem.getXAttr(path, name!));
    for (const entry of fileSystem.getXAttrs(path).entrySet()) print(entry.getKey(), entry.getValue());
  });
}

export function setfattr(shell: Invocation): void {
  const [added, value, removed] = ['-n', '-v', '-x'].map((flag) => takeValue(shell, flag));
  const bytes = decode(value ?? '');
  if (added !== undefined && removed !== undefined) {
    throw new IllegalArgumentException("Can not specify both '-n name' and '-x name' option.");
  }
  if (added === undefined && removed === undefined)
    throw new IllegalArgumentException("Must specify '-n name' or '-x name' option.");
  requireOnePath(shell, '.');
  shell.eachExisting(({ fileSystem, path }) =>
    added === undefined ? fileSystem.removeXAttr(path, removed!) : fileSystem.setXAttr(path, added, bytes),
  );
}

function decode(value: string): Uint8Array {
  if (/^0s/i.test(value)) return Base64.getMimeDecoder().decode(value.slice(2));
  if (!/^0x/i.test(value)) return toBytes(value.replace(/^"(.*)"$/s, '$1'));
  if (/^0x([\da-f]{2})*$/i.test(value)) return hexToBytes(value.slice(2));
  throw new IOException(`Not an even number of hexadecimal digits: ${value}`);
}

// Unlike the other subcommands, these two take their flags from anywhere among the words.

function takeFlag({ args }: Invocation, flag: string): boolean {
  return args.includes(flag) && args.splice(args.indexOf(flag), 1).length > 0;
}

function takeValue({ args }: Invocation, flag: string): string | undefined {
  if (!args.includes(flag)) return undefined;
  const [, value] = args.splice(args.indexOf(flag), 2);
  if (value === undefined) throw new IllegalArgumentException(`option ${flag} requires 1 argument.`);
  return value;
}
