import { describeTime } from '../../../hdfs/formats.ts';
import type { FileHealth } from '../../../hdfs/operations/health.ts';
import { IOException } from '../../../java/library/io/exceptions.ts';
import { defineClass } from '../../../java/runtime/classes.ts';
import { currentTime } from '../../../platform/program.ts';
import { Path } from '../../fs/Path.ts';
import { firstLineOf } from '../../fs/shell/Invocation.ts';
import { UserGroupInformation } from '../../security/UserGroupInformation.ts';
import { Tool } from '../../util/Tool.ts';
import { ToolRunner } from '../../util/ToolRunner.ts';
import { DistributedFileSystem, pathIn } from '../DistributedFileSystem.ts';
import { countOf, describeBlock, isLost } from './fsck/blocks.ts';
import { FileChecker, type FsckFlag } from './fsck/FileChecker.ts';
import { salvage } from './fsck/salvage.ts';
import { summaryOf } from './fsck/summary.ts';
import { FAILURE, HdfsTool } from './HdfsTool.ts';
import { FSCK_FLAGS } from './manual.ts';

const USAGE =
  'Usage: hdfs fsck <path> [-list-corruptfileblocks | [-move | -delete | -openforwrite] ' +
  '[-files [-blocks [-locations | -racks | -replicaDetails | -upgradedomains]]]] [-includeSnapshots] ' +
  '[-showprogress] [-storagepolicies] [-maintenance] [-blockId <blk_Id>] [-replicate]';

const isFlag = (word: string): word is FsckFlag => Object.hasOwn(FSCK_FLAGS, word);

const startedBy = (): string => `FSCK started by ${UserGroupInformation.getCurrentUser().toString()} from /127.0.0.1`;

/** `hdfs fsck`. It only reads what the NameNode knows, so it misses damage that no reader has met. */
export class DFSck extends HdfsTool {
  static {
    defineClass(this, 'org.apache.hadoop.hdfs.tools.DFSck', [Tool]);
  }

  run(args: string[]): number {
    if (args.length === 0) return this.#usage();
    if (args.includes('-h') || args.includes('-help')) return this.#usage(undefined, 0);
    const flags = new Set<FsckFlag>();
    const blockNames: string[] = [];
    let name: string | undefined;
    for (const word of args) {
      if (isFlag(word)) flags.add(word);
      else if (word.startsWith('-')) return this.#usage(`fsck: Illegal option '${word}'`);
      else if ([...flags].at(-1) === '-blockId') blockNames.push(word);
      else if (name === undefined) name = word;
      else return this.#usage(`fsck: can only operate on one path at a time '${word}'`);
    }
    if (flags.has('-showprogress')) {
      this.out.println(
        'The fsck switch -showprogress is deprecated and no longer has any effect. Progress is now shown by default.',
      );
    }
    const path = this.#resolve(new Path((name ??= '/')));
    if (!path) return 0;
    const query = [...flags].map((flag) => `&${flag.slice(1)}=1`).join('');
    const user = UserGroupInformation.getCurrentUser().getShortUserName();
    const absolute = encodeURIComponent(path.toUri().getPath()!);
    this.err.println(`Connecting to namenode via http://localhost:9870/fsck?ugi=${user}${query}&path=${absolute}`);
    if (flags.has('-blockId')) return this.#describeBlocks(blockNames);
    return flags.has('-list-corruptfileblocks') ? this.#listCorrupt(path, name) : this.#check(path, flags);
  }

  #resolve(path: Path): Path | undefined {
    try {
      const fileSystem = path.getFileSystem(this.getConf());
      if (fileSystem instanceof DistributedFileSystem) return fileSystem.resolvePath(path);
      this.err.println(`FileSystem is ${fileSystem.getUri().toString()}`);
    } catch (error) {
      if (!(error instanceof IOException)) throw error;
      this.err.println(`FileSystem is inaccessible due to:\n${error.toString()}`);
    }
    this.err.println('DFSck exiting.');
    return undefined;
  }

  #check(path: Path, flags: ReadonlySet<FsckFlag>): number {
    const { out } = this;
    const hdfs = this.hdfs(path);
    const name = hdfs[pathIn](path);
    const start = currentTime();
    const ended = (): string => `FSCK ended at ${describeTime(currentTime())} in ${currentTime() - start} milliseconds`;
    out.println(`${startedBy()} for path ${name} at ${describeTime(start)}\n`);
    try {
      const inspection = this.nameNode(path).inspect(name, flags.has('-includeSnapshots'));
      const checker = new FileChecker(out, inspection, flags);
      for (const entry of inspection.entries) checker.check(entry);
      for (const file of checker.brokenFiles.filter(({ isOpen }) => !isOpen)) {
        if (flags.has('-move')) salvage(hdfs, file);
        if (flags.has('-delete')) hdfs.delete(new Path(file.path), true);
      }
      const status = checker.brokenFiles.length === 0 ? 'HEALTHY' : 'CORRUPT';
      out.println(`\nStatus: ${status}\n${summaryOf(inspection, checker, flags)}`);
      out.println(`${ended()}\n\n\nThe filesystem under path '${name}' is ${status}`);
      return status === 'HEALTHY' ? 0 : 1;
    } catch (error) {
      if (!(error instanceof IOException)) throw error;
      out.println(`${ended()}\n${firstLineOf(error)}\n\n\nFsck on path '${name}' FAILED`);
      return FAILURE;
    }
  }

  #listCorrupt(path: Path, shown: string): number {
    const { entries } = this.nameNode(path).inspect(this.hdfs(path)[pathIn](path), false);
    const files = entries.filter((entry): entry is FileHealth => typeof entry !== 'string');
    const lost = files.flatMap((file) => file.blocks.filter(isLost).map(({ id }) => ({ id, file })));
    if (lost.length > 0) this.out.println(`The list of corrupt blocks under path '${shown}' are:`);
    for (const { id, file } of lost.sort((left, right) => left.id - right.id)) {
      this.out.println(`blk_${id}\t${file.replication}\t${file.path}`);
    }
    this.out.println(`The filesystem under path '${shown}' has ${lost.length} CORRUPT blocks`);
    return lost.length === 0 ? 0 : FAILURE;
  }

  #describeBlocks(names: readonly string[]): number {
    this.out.println(`${startedBy()} at ${describeTime(currentTime())}`);
    let status = 0;
    for (const name of names) {
      const id = /^blk_(-?\d+)$/.exec(name)?.[1];
      const file = id === undefined ? null : this.nameNode().inspectBlock(Number(id));
      if (file && countOf(file.blocks[0], 'corrupt') > 0) status = 1;
      if (id === undefined) this.out.println(`Incorrect blockId format: ${name}`);
      else this.out.println(`\n${file ? describeBlock(file) : `Block ${name} does not exist`}`);
    }
    return status;
  }

  #usage(complaint?: string, status = FAILURE): number {
    const stream = status === 0 ? this.out : this.err;
    if (complaint) stream.println(complaint);
    const flags = Object.entries(FSCK_FLAGS).map(([flag, help]) => `\t${flag.padEnd(25)}${help}\n`);
    stream.println(`${USAGE}\n${flags.join('')}`);
    ToolRunner.printGenericCommandUsage(stream);
    return status;
  }
}
