import type { AclEdit } from '../../hdfs/namespace/acl.ts';
import { isValidPath } from '../../hdfs/namespace/Walk.ts';
import type { SafeModeAction as Action } from '../../hdfs/operations/cluster.ts';
import type { EntryStatus } from '../../hdfs/operations/lookup.ts';
import type { Lease } from '../../hdfs/operations/writing.ts';
import type { ClientProtocol } from '../../hdfs/protocol.ts';
import { FileNotFoundException, IOException } from '../../java/library/io/exceptions.ts';
import { IllegalArgumentException } from '../../java/library/lang/exceptions.ts';
import { URI } from '../../java/library/net/URI.ts';
import { HashMap } from '../../java/library/util/HashMap.ts';
import { defineClass } from '../../java/runtime/classes.ts';
import type { Configuration } from '../conf/Configuration.ts';
import { loadSubsystem } from '../conf/registry.ts';
import { BlockLocation } from '../fs/BlockLocation.ts';
import { ContentSummary } from '../fs/ContentSummary.ts';
import { type CreateArguments, creationOf } from '../fs/creation.ts';
import type { FileChecksum } from '../fs/FileChecksum.ts';
import { FileReadStream } from '../fs/FileReadStream.ts';
import { FileStatus } from '../fs/FileStatus.ts';
import { FileSystem } from '../fs/FileSystem.ts';
import { type FileSink, FileWriteStream } from '../fs/FileWriteStream.ts';
import { FSDataInputStream } from '../fs/FSDataInputStream.ts';
import { FSDataOutputStream } from '../fs/FSDataOutputStream.ts';
import { FsStatus } from '../fs/FsStatus.ts';
import type { PathFilter } from '../fs/interfaces.ts';
import { listEach } from '../fs/listing.ts';
import { Path } from '../fs/Path.ts';
import { type AclEntry, plainEntry } from '../fs/permission/AclEntry.ts';
import { AclStatus } from '../fs/permission/AclStatus.ts';
import type { FsAction } from '../fs/permission/FsAction.ts';
import { FsPermission } from '../fs/permission/FsPermission.ts';
import type { SafeModeAction as PublicSafeModeAction } from '../fs/SafeModeAction.ts';
import { statisticsOf } from '../fs/Statistics.ts';
import { UserGroupInformation } from '../security/UserGroupInformation.ts';
import { logOf } from '../util/log.ts';
import { blockSource } from './blockSource.ts';
import { checksumOf } from './checksum.ts';
import { checkAuthority, connect } from './client.ts';
import { DatanodeInfo } from './protocol/DatanodeInfo.ts';
import { DatanodeReportType, HdfsConstants, SafeModeAction } from './protocol/HdfsConstants.ts';

type Long = bigint | number;

const ATTRIBUTE_NAME = /^(user|trusted|security|system|raw)\.(.*)$/is;

/** For Hadoop's own tools, which ask the NameNode things that the public API does not offer. */
export const nameNodeOf = Symbol('nameNodeOf');
export const pathIn = Symbol('pathIn');

/** HDFS. `FileSystem.get` returns one for an `hdfs://` URI. */
export class DistributedFileSystem extends FileSystem {
  static {
    defineClass(this, 'org.apache.hadoop.hdfs.DistributedFileSystem');
  }

  readonly #statistics = statisticsOf('hdfs');
  readonly #openStreams = new Map<FileWriteStream, Lease>();
  #connection: ClientProtocol | undefined;
  #uri!: URI;
  #user!: string;
  #workingDirectory!: Path;
  /** Read once, as Hadoop does: a later change to the Configuration does not reach a FileSystem that exists. */
  #defaults!: { umask: number; replication: number; blockSize: bigint };

  override initialize(uri: URI, configuration: Configuration): void {
    super.initialize(uri, configuration);
    loadSubsystem('hdfs');
    checkAuthority(uri, configuration);
    this.#uri = URI.create(`hdfs://${uri.getAuthority()}`);
    this.#user = UserGroupInformation.getCurrentUser().getShortUserName();
    this.#workingDirectory = this.getHomeDirectory();
    this.#defaults = {
      umask: FsPermission.getUMask(configuration).toShort(),
      replication: configuration.getInt('dfs.replication', 3),
      blockSize: configuration.getLongBytes('dfs.blocksize', 128n << 20n),
    };
    this.#connection = connect(uri.getAuthority()!, this.#user);
  }

  [nameNodeOf](): ClientProtocol {
    if (!this.#connection) throw new IOException('Filesystem closed');
    return this.#connection;
  }

  /** The absolute path as the NameNode knows it. */
  [pathIn](path: Path): string {
    this.checkPath(path);
    const absolute = this.#absolute(path);
    const name = absolute.toUri().getPath()!;
    if (isValidPath(name)) return name;
    throw new IllegalArgumentException(`Pathname ${name} from ${absolute.toString()} is not a valid DFS filename.`);
  }

  getUri(): URI {
    return this.#uri;
  }

  override getHomeDirectory(): Path {
    return new Path('hdfs', this.#uri.getAuthority(), `${FileSystem.USER_HOME_PREFIX}/${this.#user}`);
  }

  getWorkingDirectory(): Path {
    return this.#workingDirectory;
  }

  setWorkingDirectory(directory: Path): void {
    this.#workingDirectory = this.#qualified(this[pathIn](directory));
  }

  override getDefaultBlockSize(): bigint {
    return this.#defaults.blockSize;
  }

  override getDefaultReplication(): number {
    return this.#defaults.replication;
  }

  open(path: Path): FSDataInputStream {
    this.#statistics.incrementReadOps(1);
    const source = blockSource(() => this[nameNodeOf](), this[pathIn](path));
    return new FSDataInputStream(new FileReadStream(source, this.#statistics));
  }

  create(path: Path, ...options: CreateArguments): FSDataOutputStream {
    const { progress, appends, ...file } = creationOf(this, options);
    if (appends && this.exists(path)) return this.append(path);
    const bytesPerChecksum = this.#bytesPerChecksum;
    if (file.blockSize % bytesPerChecksum !== 0) {
      const rule = `dfs.bytes-per-checksum (=${bytesPerChecksum}) must divide block size (=${file.blockSize}).`;
      throw new IllegalArgumentException(`Invalid values: ${rule}`);
    }
    const lease = this.#writing.create(this[pathIn](path), { ...file, umask: this.#defaults.umask });
    return this.#streamFor(lease, () => progress?.progress());
  }

  /** A last argument of true starts a new block. */
  append(path: Path, ...options: unknown[]): FSDataOutputStream {
    return this.#streamFor(this.#writing.append(this[pathIn](path), options.at(-1) === true));
  }

  truncate(path: Path, length: Long): boolean {
    return this.#writing.truncate(this[pathIn](path), Number(length));
  }

  override concat(target: Path, sources: Path[]): void {
    this.#writing.concat(
      this[pathIn](target),
      sources.map((source) => this[pathIn](source)),
    );
  }

  rename(source: Path, target: Path): boolean {
    return this.#writing.rename(this[pathIn](source), this[pathIn](target));
  }

  delete(path: Path, recursive = true): boolean {
    return this.#writing.remove(this[pathIn](path), recursive);
  }

  mkdirs(path: Path, permission?: FsPermission | null): boolean {
    this.#writing.makeDirectories(this[pathIn](path), {
      mode: permission?.toShort() ?? 0o777,
      umask: this.#defaults.umask,
    });
    return true;
  }

  getFileStatus(path: Path): FileStatus {
    const name = this[pathIn](path);
    const status = this.#reading.status(name);
    if (status) return new HdfsFileStatus(status, this.#qualified(name, path));
    throw new FileNotFoundException(`File does not exist: ${this.#absolute(path).toString()}`);
  }

  listStatus(paths: Path | Path[], filter?: PathFilter): FileStatus[] {
    return listEach(paths, filter, (path) => {
      const directory = this[pathIn](path);
      const entries = this.#reading.list(directory);
      if (!entries) throw new FileNotFoundException(`File ${this.#absolute(path).toString()} does not exist.`);
      const pathOf = ({ name }: EntryStatus): Path => this.#qualified(`${directory}/${name}`, path);
      return entries.map((entry) => new HdfsFileStatus(entry, pathOf(entry)));
    });
  }

  override getFileBlockLocations(file: FileStatus | Path, start: Long, length: Long): BlockLocation[] {
    const blocks = this.#reading.locateBlocks(this[pathIn](file instanceof Path ? file : file.getPath()));
    const end = Number(start) + Math.max(Number(length), 1);
    return blocks
      .filter((block) => block.offset < end && block.offset + block.length > start)
      .map(({ nodes, ...block }) => {
        const names = nodes.map(({ address }) => address);
        const hosts = nodes.map(() => 'localhost');
        const places = nodes.map(({ rack, address }) => `${rack}/${address}`);
        return new BlockLocation(names, hosts, places, block.offset, block.length, block.isCorrupt);
      });
  }

  override getContentSummary(path: Path): ContentSummary {
    return new ContentSummary(this.#reading.summary(this[pathIn](path)));
  }

  override getFileChecksum(path: Path): FileChecksum {
    const blocks = this.#reading.locateBlocks(this[pathIn](path));
    const isComposite = this.getConf().get('dfs.checksum.combine.mode') === 'COMPOSITE_CRC';
    return checksumOf(this.open(path), blocks, this.#bytesPerChecksum, isComposite);
  }

  getStatus(): FsStatus {
    const { capacity, used } = this.#reading.clusterStatus();
    return new FsStatus(capacity, used, capacity - used);
  }

  access(path: Path, action: FsAction): void {
    this.#reading.checkAccess(this[pathIn](path), action.ordinal());
  }

  setPermission(path: Path, permission: FsPermission): void {
    this.#writing.setMode(this[pathIn](path), permission.toShort());
  }

  setOwner(path: Path, owner: string | null, group: string | null): void {
    if (owner === null && group === null) throw new IOException('username == null && groupname == null');
    this.#writing.setOwner(this[pathIn](path), owner, group);
  }

  setTimes(path: Path, modified: Long, accessed: Long): void {
    const orNull = (time: Long): number | null => (time < 0 ? null : Number(time));
    this.#writing.setTimes(this[pathIn](path), orNull(modified), orNull(accessed));
  }

  override setReplication(path: Path, replication: number): boolean {
    return this.#writing.setReplication(this[pathIn](path), replication);
  }

  override modifyAclEntries(path: Path, entries: Iterable<AclEntry>): void {
    this.#editAcl(path, 'modify', entries);
  }

  override removeAclEntries(path: Path, entries: Iterable<AclEntry>): void {
    this.#editAcl(path, 'remove', entries);
  }

  override removeDefaultAcl(path: Path): void {
    this.#editAcl(path, 'removeDefaults', []);
  }

  override removeAcl(path: Path): void {
    this.#editAcl(path, 'removeAll', []);
  }

  override setAcl(path: Path, entries: Iterable<AclEntry>): void {
    this.#editAcl(path, 'set', entries);
  }

  override getAclStatus(path: Path): AclStatus {
    return new AclStatus(this.#reading.acl(this[pathIn](path)));
  }

  override setXAttr(path: Path, name: string, value: Uint8Array | null): void {
    this.#writing.setAttribute(this[pathIn](path), attributeName(name), [...(value ?? [])]);
  }

  override getXAttrs(path: Path, names?: Iterable<string>): HashMap<string, Uint8Array> {
    const found = this.#reading.attributes(this[pathIn](path), names ? [...names].map(attributeName) : null);
    const attributes = new HashMap<string, Uint8Array>();
    for (const [name, value] of Object.entries(found)) attributes.put(name, Uint8Array.from(value));
    return attributes;
  }

  override removeXAttr(path: Path, name: string): void {
    this.#writing.removeAttribute(this[pathIn](path), attributeName(name));
  }

  allowSnapshot(path: Path): void {
    this.#writing.allowSnapshots(this[pathIn](path));
  }

  disallowSnapshot(path: Path): void {
    this.#writing.disallowSnapshots(this[pathIn](path));
  }

  override createSnapshot(path: Path, name: string | null = null): Path {
    return new Path(this.#writing.createSnapshot(this[pathIn](path), name));
  }

  override renameSnapshot(path: Path, from: string, to: string): void {
    this.#writing.renameSnapshot(this[pathIn](path), from, to);
  }

  override deleteSnapshot(path: Path, name: string): void {
    this.#writing.deleteSnapshot(this[pathIn](path), name);
  }

  /** Limits the names and the bytes below a directory. Each may be `QUOTA_DONT_SET` or `QUOTA_RESET`. */
  setQuota(path: Path, names: Long, space: Long): void {
    const { QUOTA_DONT_SET, QUOTA_RESET } = HdfsConstants;
    if (names < QUOTA_RESET || Number(names) === 0 || space < QUOTA_RESET) {
      throw new IllegalArgumentException(`Invalid values for quota : ${names} and ${space}`);
    }
    for (const [kind, limit] of [
      ['names', names],
      ['space', space],
    ] as const) {
      if (limit !== QUOTA_DONT_SET)
        this.#writing.setQuota(this[pathIn](path), kind, limit < 0 ? null : Number(limit), null);
    }
  }

  /** Returns whether safe mode is on afterwards. */
  setSafeMode(action: SafeModeAction | PublicSafeModeAction): boolean {
    return this[nameNodeOf]().safeMode(action.name().replace('SAFEMODE_', '').toLowerCase() as Action);
  }

  isInSafeMode(): boolean {
    return this.setSafeMode(SafeModeAction.SAFEMODE_GET);
  }

  /** One entry for each DataNode that the NameNode knows. */
  getDataNodeStats(type = DatanodeReportType.ALL): DatanodeInfo[] {
    const { ALL, LIVE, DEAD, DECOMMISSIONING } = DatanodeReportType;
    return this.#reading
      .dataNodeReports()
      .filter(({ isLive, service }) =>
        [ALL, isLive ? LIVE : DEAD, service === 'decommissioning' && DECOMMISSIONING].includes(type),
      )
      .map((report) => new DatanodeInfo(report));
  }

  /** Closes the files that the program left open, with what it wrote to them. */
  override close(): void {
    for (const [stream, { path, id }] of this.#openStreams) {
      try {
        stream.close();
      } catch (error) {
        logOf('org.apache.hadoop.hdfs.DFSClient').error(`Failed to close file: ${path} with inode: ${id}`, error);
      }
    }
    super.close();
    this.#connection = undefined;
  }

  override toString(): string {
    return `DFS[DFSClient[clientName=DFSClient_NONMAPREDUCE_1, ugi=${this.#user} (auth:SIMPLE)]]`;
  }

  get #reading(): ClientProtocol {
    this.#statistics.incrementReadOps(1);
    return this[nameNodeOf]();
  }

  get #writing(): ClientProtocol {
    this.#statistics.incrementWriteOps(1);
    return this[nameNodeOf]();
  }

  get #bytesPerChecksum(): number {
    return this.getConf().getInt('dfs.bytes-per-checksum', 512);
  }

  #absolute(path: Path): Path {
    return path.isAbsolute() ? path : new Path(this.#workingDirectory, path);
  }

  /** Answers keep the authority that the question had. */
  #qualified(name: string, asked?: Path): Path {
    return new Path('hdfs', asked?.toUri().getAuthority() ?? this.#uri.getAuthority(), name);
  }

  protected override checkPath(path: Path): void {
    super.checkPath(path);
    const authority = path.toUri().getAuthority();
    if (authority !== null && authority !== this.#uri.getAuthority()) checkAuthority(path.toUri(), this.getConf());
  }

  #streamFor(lease: Lease, wrote?: () => void): FSDataOutputStream {
    const sink: FileSink = {
      append: (content) => {
        this[nameNodeOf]().write(lease, content);
        wrote?.();
      },
      sync: () => this[nameNodeOf]().sync(lease),
      close: () => {
        this.#openStreams.delete(stream);
        this[nameNodeOf]().complete(lease);
      },
    };
    const stream = new FileWriteStream(sink, this.#statistics, lease.start);
    this.#openStreams.set(stream, lease);
    return new FSDataOutputStream(stream);
  }

  #editAcl(path: Path, edit: AclEdit, entries: Iterable<AclEntry>): void {
    this.#writing.editAcl(this[pathIn](path), edit, [...entries].map(plainEntry));
  }
}

class HdfsFileStatus extends FileStatus {
  static {
    defineClass(this, 'org.apache.hadoop.hdfs.protocol.HdfsNamedFileStatus');
  }
}

function attributeName(name: string): string {
  const [, prefix, rest] = ATTRIBUTE_NAME.exec(name) ?? [];
  if (rest) return `${prefix.toLowerCase()}.${rest}`;
  if (prefix) throw new IllegalArgumentException('XAttr name cannot be empty.');
  throw new IllegalArgumentException(
    "An XAttr name must be prefixed with user/trusted/security/system/raw, followed by a '.'",
  );
}
