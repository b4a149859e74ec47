import type { DiskStatus } from '../../../disk/DiskService.ts';
import { compareStrings } from '../../../shell/text/byteStrings.ts';
import { inColumns } from '../../../shell/text/layout.ts';
import type { Command } from '../../Command.ts';
import type { Call } from '../toolkit/Call.ts';
import { alignRows } from '../toolkit/columns.ts';
import { describeKindAndMode, linkCount } from '../toolkit/details.ts';
import { bare, quoted } from '../toolkit/failures.ts';
import { allocatedSize, humanSize } from '../toolkit/numbers.ts';
import { DAY_MILLISECONDS, formatTime } from '../toolkit/times.ts';
import { tool } from '../toolkit/tool.ts';
import { joinPath } from '../toolkit/walk.ts';

const HALF_A_YEAR = 182 * DAY_MILLISECONDS;
const ARCHIVE = /\.(?:jar|zip|tar|t?gz|bz2)$/;

interface Item {
  /** As it is shown. */
  readonly name: string;
  readonly path: string;
  readonly status: DiskStatus;
}

function lsAs(name: string, ...implied: string[]): Command {
  return tool({
    name,
    usage: '[OPTION]... [FILE]...',
    summary: 'List files on the local disk. For HDFS, use hadoop fs -ls.',
    options: {
      '-l': 'show mode, owner, size and time',
      '-a, --all': 'include names that start with a dot',
      '-A, --almost-all': 'the same, without . and ..',
      '-d, --directory': 'list a folder itself, not what is in it',
      '-R, --recursive': 'list the folders below too',
      '-h, --human-readable': 'show sizes such as 1.5M',
      '-t': 'put the newest first',
      '-S': 'put the largest first',
      '-X': 'order by extension',
      '-r, --reverse': 'reverse the order',
      '-F, --classify': 'put / after folders and * after programs',
      '-p': 'put / after folders',
      '-1': 'print one name a line',
      '-C': 'print in columns',
      '-m': 'separate the names with commas',
      '--color[=WHEN]': 'colour the names: always, never, or auto (the default)',
    },
    failureStatus: 2,
    rewrite: (args) => [...implied, ...args],
    run: (call) => new Listing(call).print(),
  });
}

export const ls = lsAs('ls');
/** Ubuntu's alias, which manuals use as if it were a command. */
export const ll = lsAs('ll', '-alF');

class Listing {
  #gap = '';

  constructor(private readonly call: Call) {}

  async print(): Promise<void> {
    const { call } = this;
    const items: Item[] = [];
    for (const path of call.operands.length > 0 ? call.operands : ['.']) {
      await call.attempt(`cannot access ${quoted(path)}`, () =>
        items.push({ name: path, path, status: call.files.inspect(path) }),
      );
    }
    const opens = ({ status }: Item): boolean => status.kind === 'directory' && !call.options.has('-d');
    const plain = this.#sorted(items.filter((item) => !opens(item)));
    this.#printItems(plain, items);
    if (plain.length > 0) this.#gap = '\n';
    for (const { path } of this.#sorted(items.filter(opens))) await this.#printFolder(path);
  }

  async #printFolder(folder: string): Promise<void> {
    const { call } = this;
    const { options } = call;
    let items: Item[] = [];
    if (!(await call.attempt(`cannot open directory ${quoted(folder)}`, () => (items = this.#itemsIn(folder))))) return;
    if (call.operands.length > 1 || options.has('-R')) call.say(`${this.#gap}${folder}:`);
    this.#gap = '\n';
    const bytes = items.reduce((sum, { status }) => sum + allocatedSize(status.size), 0);
    if (options.has('-l')) call.say(`total ${options.has('-h') ? humanSize(bytes) : bytes / 1024}`);
    this.#printItems(items, items);
    await call.flush();
    for (const { name, path, status } of options.has('-R') ? items : []) {
      if (status.kind === 'directory' && name !== '.' && name !== '..') await this.#printFolder(path);
    }
  }

  #itemsIn(folder: string): Item[] {
    const { files, options } = this.call;
    const dots = options.last('-a', '-A') === '-a' ? ['.', '..'] : [];
    const statuses = [
      ...files.list(folder),
      ...dots.map((name) => ({ ...files.inspect(joinPath(folder, name)), name })),
    ];
    const shown = options.has('-a', '-A') ? statuses : statuses.filter(({ name }) => !name.startsWith('.'));
    return this.#sorted(shown.map((status) => ({ name: status.name, path: joinPath(folder, status.name), status })));
  }

  #sorted(items: Item[]): Item[] {
    const order = this.call.options.last('-t', '-S', '-X');
    const extensionOf = ({ name }: Item): string => /\.[^.]*$/.exec(name)?.[0] ?? '';
    const compare = (left: Item, right: Item): number => {
      if (order === '-t') return right.status.modified - left.status.modified;
      if (order === '-S') return right.status.size - left.status.size;
      return order === '-X' ? compareStrings(extensionOf(left), extensionOf(right)) : 0;
    };
    items.sort((left, right) => compare(left, right) || compareStrings(left.name, right.name));
    return this.call.options.has('-r') ? items.reverse() : items;
  }

  /** @param alignedWith These, too, count for the widths of the long format's columns. */
  #printItems(items: readonly Item[], alignedWith: readonly Item[]): void {
    const { call } = this;
    const { stdout, screen } = call.process;
    const format = call.options.has('-l')
      ? '-l'
      : (call.options.last('-1', '-C', '-m') ?? (stdout.isTerminal ? '-C' : '-1'));
    let lines = items.map((item) => this.#label(item));
    if (format === '-C') lines = inColumns(lines, screen?.columns ?? 80);
    if (format === '-m' && lines.length > 0) lines = [lines.join(', ')];
    if (format === '-l') {
      const details = alignRows(
        [...new Set([...items, ...alignedWith])].map((item) => this.#details(item)),
        ' ',
        [1, 4],
      );
      lines = lines.map((label, index) => `${details[index]} ${label}`);
    }
    for (const line of lines) call.say(line);
  }

  #details({ path, status }: Item): string[] {
    const { options, lab } = this.call;
    const isRecent = Math.abs(lab.clock.now() - status.modified) < HALF_A_YEAR;
    const size = options.has('-h') ? humanSize(status.size) : String(status.size);
    const time = formatTime(isRecent ? '%b %e %R' : '%b %e  %Y', status.modified);
    return [describeKindAndMode(status), String(linkCount(this.call, path)), status.owner, status.group, size, time];
  }

  #label({ name, status }: Item): string {
    const { options, process } = this.call;
    const isFolder = status.kind === 'directory';
    const isProgram = !isFolder && (status.mode & 0o111) !== 0;
    const when = options.value('--color') ?? 'auto';
    const colour = isFolder ? '01;34' : isProgram ? '01;32' : ARCHIVE.test(name) ? '01;31' : undefined;
    const text = process.stdout.isTerminal ? bare(name) : name;
    const isColoured = colour && when !== 'never' && (when !== 'auto' || process.stdout.isTerminal);
    const mark = isFolder && options.has('-F', '-p') ? '/' : isProgram && options.has('-F') ? '*' : '';
    return (isColoured ? `\x1b[${colour}m${text}\x1b[0m` : text) + mark;
  }
}
