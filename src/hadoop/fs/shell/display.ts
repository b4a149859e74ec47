// The subcommands that print what a file holds.
import { bytesToHex } from '@noble/hashes/utils.js';
import { CHUNK_BYTES } from '../../../java/library/io/ContentInputStream.ts';
import { IOException } from '../../../java/library/io/exceptions.ts';
import type { InputStream } from '../../../java/library/io/InputStream.ts';
import type { PrintStream } from '../../../java/library/io/PrintStream.ts';
import { Long } from '../../../java/library/lang/Long.ts';
import { system } from '../../../platform/program.ts';
import type { FSDataInputStream } from '../FSDataInputStream.ts';
import type { Invocation } from './Invocation.ts';
import { Item } from './Item.ts';

const KILOBYTE = 1024;
const FOLLOW_MILLISECONDS = 5000;

export function printAll({ out }: Invocation, input: InputStream): void {
  const chunk = new Uint8Array(Math.min(Math.max(input.available(), KILOBYTE * 64), CHUNK_BYTES));
  for (let count; (count = input.read(chunk)) >= 0;) {
    out.write(chunk, 0, count);
    requireReader(out);
  }
}

/** Stops the command once the next one in its pipe, such as `head`, has had enough. */
export function requireReader(out: PrintStream): void {
  if (out.checkError()) throw new IOException('Unable to write to output stream.');
}

/** For `-cat` and `-text`, which take the same words. */
export function eachOpened(shell: Invocation, work: (input: FSDataInputStream, item: Item) => void): void {
  const verifies = !shell.takeFlags({ flags: ['ignoreCrc'] }).has('ignoreCrc');
  shell.each((item) => {
    item.fileSystem.setVerifyChecksum(verifies);
    work(open(item), item);
  });
}

const open = (item: Item): FSDataInputStream => item.fileSystem.open(item.file().path);

export function cat(shell: Invocation): void {
  eachOpened(shell, (input) => printAll(shell, input));
}

export function head(shell: Invocation): void {
  shell.takeFlags({ most: 1 });
  shell.out.write(open(onlyItem(shell)).readNBytes(KILOBYTE));
}

export function tail(shell: Invocation): void {
  const flags = shell.takeFlags({ flags: ['f'], valued: ['s'], most: 1 });
  const pause = flags.get('s');
  const item = onlyItem(shell);
  let position = Math.max(0, Number(item.file().status.getLen()) - KILOBYTE);
  for (;;) {
    const input = open(item);
    input.skip(position);
    printAll(shell, input);
    position = Number(input.getPos());
    if (!flags.has('f')) return;
    system.sleep(pause ? Number(Long.parseLong(pause)) : FOLLOW_MILLISECONDS);
  }
}

/** `-head` and `-tail` expand no patterns. */
const onlyItem = ({ args, configuration }: Invocation): Item => Item.named(args[0], configuration);

export function checksum(shell: Invocation): void {
  const isVerbose = shell.takeFlags({ flags: ['v'] }).has('v');
  shell.each((item) => {
    const sum = item.fileSystem.getFileChecksum(item.file().path);
    const cells = sum ? [sum.getAlgorithmName(), bytesToHex(sum.getBytes())] : ['NONE'];
    shell.out.println(
      [item.shown, ...cells, ...(isVerbose ? [`BlockSize=${item.status.getBlockSize()}`] : [])].join('\t'),
    );
  });
}
