import type { GzipOptions } from 'fflate';
import type { Output } from '../../../platform/streams.ts';
import type { Command } from '../../Command.ts';
import type { Call } from '../toolkit/Call.ts';
import { Failure } from '../toolkit/failures.ts';
import { tool } from '../toolkit/tool.ts';
import { baseName, walk } from '../toolkit/walk.ts';
import { compress, decompress, GzipError } from './compression.ts';

const WARNING = 2;
const SUFFIX = /\.t?gz$/;
const LEVELS = ['-1', '-2', '-3', '-4', '-5', '-6', '-7', '-8', '-9'];

function gzipAs(name: string, summary: string, ...implied: string[]): Command {
  return tool({
    name,
    usage: '[OPTION]... [FILE]...',
    summary,
    options: {
      '-c, --stdout': 'print the result and leave the file as it is',
      '-d, --decompress': 'unpack',
      '-k, --keep': 'keep the original file',
      '-f, --force': 'replace a file that exists',
      '-r, --recursive': 'do the files in folders',
      '-t, --test': 'only check that the file unpacks',
      '-n, --no-name': "do not store the file's name and time",
      ...Object.fromEntries(
        LEVELS.map((level) => [level, { '-1': 'pack fastest', '-9': 'pack smallest' }[level] ?? '']),
      ),
    },
    rewrite: (args) => [...implied, ...args],
    // All three are one program, and their messages say so.
    speaksAs: 'gzip',
    run: runGzip,
  });
}

export const gzip = gzipAs('gzip', 'Replace each file with a packed FILE.gz.');
export const gunzip = gzipAs('gunzip', 'Replace each FILE.gz with the unpacked file.', '-d');
export const zcat = gzipAs('zcat', 'Print what is packed in each file.', '-dc');

const unpacks = ({ options }: Call): boolean => options.has('-d', '-t');

async function runGzip(call: Call): Promise<void> {
  const { files, options, process } = call;
  for (const given of call.inputNames) {
    if (given === '-') {
      if (!unpacks(call) && process.stdout.isTerminal && !options.has('-f'))
        throw new Failure('compressed data not written to a terminal');
      await convert(call, given, process.stdout);
      continue;
    }
    const name = unpacks(call) && !files.status(given) && !SUFFIX.test(given) ? `${given}.gz` : given;
    await walk(call, name, {
      describe: (path) => path,
      async enter({ path, status }) {
        if (status.kind === 'file')
          await call.attempt(path, () =>
            options.has('-c', '-t') ? convert(call, path, process.stdout) : replace(call, path),
          );
        else if (!options.has('-r')) await skip(call, `${path} is a directory -- ignored`);
        return options.has('-r');
      },
    });
  }
}

function skip(call: Call, message: string): Promise<void> {
  call.status ||= WARNING;
  return call.warn(message);
}

/** The original goes only when the new file is whole. */
async function replace(call: Call, name: string): Promise<void> {
  const { files, options } = call;
  if (unpacks(call) && !SUFFIX.test(name)) return skip(call, `${name}: unknown suffix -- ignored`);
  if (!unpacks(call) && SUFFIX.test(name)) return call.warn(`${name} already has .gz suffix -- unchanged`);
  const target = unpacks(call) ? name.replace(SUFFIX, (suffix) => (suffix === '.tgz' ? '.tar' : '')) : `${name}.gz`;
  if (files.status(target) && !options.has('-f')) return skip(call, `${target} already exists;\tnot overwritten`);
  const { mode, modified } = files.inspect(name);
  const output = files.openOutput(target);
  let isWhole = false;
  try {
    isWhole = await convert(call, name, output);
  } finally {
    await files.flush();
    if (!isWhole) files.disk.remove(files.resolve(target));
  }
  if (isWhole) files.disk.change(files.resolve(target), { mode, modified });
  if (isWhole && !options.has('-k')) files.disk.remove(files.resolve(name));
}

async function convert(call: Call, name: string, output: Output): Promise<boolean> {
  const { files, options } = call;
  const input = name === '-' ? call.stdin : files.openInput(name);
  const level = -Number(options.last(...LEVELS) ?? '-6') as GzipOptions['level'];
  const origin =
    name === '-' || options.has('-n') ? {} : { filename: baseName(name), mtime: files.inspect(name).modified };
  try {
    if (unpacks(call)) await decompress(call, input, options.has('-t') ? files.openOutput('/dev/null') : output);
    else await compress(call, input, output, { level, ...origin });
    return true;
  } catch (error) {
    if (!(error instanceof GzipError)) throw error;
    await call.printError('\n');
    await call.fail(`${name === '-' ? 'stdin' : name}: ${error.message}`);
    return false;
  }
}
