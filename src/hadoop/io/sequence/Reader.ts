import { EOFException, IOException } from '../../../java/library/io/exceptions.ts';
import { Closeable } from '../../../java/library/io/interfaces.ts';
import { IllegalArgumentException, RuntimeException } from '../../../java/library/lang/exceptions.ts';
import { type Class, defineClass } from '../../../java/runtime/classes.ts';
import { stringOf } from '../../../java/runtime/objects.ts';
import { Configuration } from '../../conf/Configuration.ts';
import type { FileSystem } from '../../fs/FileSystem.ts';
import { FSDataInputStream } from '../../fs/FSDataInputStream.ts';
import type { Path } from '../../fs/Path.ts';
import { ReflectionUtils } from '../../util/ReflectionUtils.ts';
import type { CompressionCodec } from '../compress/CompressionCodec.ts';
import { compareBytes } from '../rawBytes.ts';
import { readBytes } from '../wire.ts';
import type { Writable } from '../Writable.ts';
import { checkClass } from './checkClass.ts';
import { CompressionType } from './CompressionType.ts';
import { type Header, readHeader, SYNC_BYTES, SYNC_ESCAPE } from './header.ts';
import { BlockDecoder, RecordDecoder } from './layouts.ts';
import type { Metadata } from './Metadata.ts';
import { ReaderOption, type ReaderSettings } from './options.ts';

type Long = bigint | number;
type ReaderArguments =
  | [conf: Configuration, ...options: ReaderOption[]]
  | [fileSystem: FileSystem, file: Path, conf: Configuration]
  | [stream: FSDataInputStream, bufferSize: number, start: Long, length: Long, conf: Configuration];

const ESCAPE_BYTES = 4;

/** Reads the records of a SequenceFile. */
export class Reader extends Closeable {
  static {
    defineClass(this, 'org.apache.hadoop.io.SequenceFile$Reader');
  }

  static readonly Option = ReaderOption;

  readonly #conf: Configuration;
  readonly #name: string;
  readonly #in: FSDataInputStream;
  readonly #end: number;
  readonly #header: Header;
  readonly #headerEnd: number;
  readonly #codec: CompressionCodec | null;
  readonly #decoder: RecordDecoder | BlockDecoder;
  #keyClass: Class<Writable> | undefined;
  #valueClass: Class<Writable> | undefined;
  #syncSeen = false;

  constructor(...args: ReaderArguments) {
    super();
    this.#conf = args.find((each) => each instanceof Configuration)!;
    const { file, fileSystem = file?.getFileSystem(this.#conf), stream, start = 0, length } = settingsOf(args);
    if (!stream === !file) throw new IllegalArgumentException('File or stream option must be specified');
    this.#name = file?.toString() ?? '<unknown>';
    this.#end = Number(start) + Number(length ?? (file ? fileSystem!.getFileStatus(file).getLen() : Infinity));
    this.#in = stream ?? fileSystem!.open(file!);
    this.#in.seek(start);
    this.#header = readHeader(this.#in, this.#name);
    this.#headerEnd = this.#position();
    this.#codec = codecNamed(this.#header.codecName, this.#conf);
    this.#decoder = this.isBlockCompressed() ? new BlockDecoder(this.#codec!) : new RecordDecoder(this.#codec);
  }

  static file(file: Path): ReaderOption {
    return new ReaderOption({ file });
  }

  static stream(stream: FSDataInputStream): ReaderOption {
    return new ReaderOption({ stream });
  }

  static start(start: Long): ReaderOption {
    return new ReaderOption({ start });
  }

  static override length(length: Long): ReaderOption {
    return new ReaderOption({ length });
  }

  /** Only a hint. */
  static bufferSize(_size: number): ReaderOption {
    return new ReaderOption({});
  }

  getKeyClassName(): string {
    return this.#header.keyClassName;
  }

  getValueClassName(): string {
    return this.#header.valueClassName;
  }

  getKeyClass(): Class<Writable> {
    return (this.#keyClass ??= this.#classNamed(this.getKeyClassName()));
  }

  getValueClass(): Class<Writable> {
    return (this.#valueClass ??= this.#classNamed(this.getValueClassName()));
  }

  getCompressionType(): CompressionType {
    return this.#header.compression;
  }

  isCompressed(): boolean {
    return this.getCompressionType() !== CompressionType.NONE;
  }

  isBlockCompressed(): boolean {
    return this.getCompressionType() === CompressionType.BLOCK;
  }

  getCompressionCodec(): CompressionCodec | null {
    return this.#codec;
  }

  getMetadata(): Metadata {
    return this.#header.metadata;
  }

  /** Fills the key, and the value if given, from the next record. Returns false at the end. */
  next(key: Writable, value?: Writable): boolean {
    if (value) checkClass(value, this.getValueClass(), 'value', stringOf);
    checkClass(key, this.getKeyClass(), 'key');
    if (!this.#advance()) return false;
    key.readFields(this.#decoder.key);
    if (value) this.getCurrentValue(value);
    return true;
  }

  /** Makes a key if it is given none. Returns null at the end. */
  next$Object(key: Writable | null): Writable | null {
    const filled = key ?? ReflectionUtils.newInstance(this.getKeyClass(), this.#conf);
    return this.next(filled) ? filled : null;
  }

  /** Reads the value of the record that `next` last reached. Makes one if it is given none. */
  getCurrentValue(value: Writable | null): Writable {
    const filled = value ?? ReflectionUtils.newInstance(this.getValueClass(), this.#conf);
    const source = this.#decoder.value;
    source.reset();
    const length = source.available();
    filled.readFields(source);
    const unread = source.available();
    if (unread > 0) throw new IOException(`${stringOf(filled)} read ${length - unread} bytes, should read ${length}`);
    return filled;
  }

  /** The position must be one that the writer's `getLength` gave. From any other, use `sync`. */
  seek(position: Long): void {
    this.#in.seek(position);
    if (this.#decoder instanceof BlockDecoder) this.#decoder.remaining = 0;
  }

  /** Moves to the first sync marker after a position, or to the end. */
  sync(position: Long): void {
    const from = Number(position);
    if (from + ESCAPE_BYTES + SYNC_BYTES >= this.#end) return this.seek(this.#end);
    if (from >= this.#headerEnd) return this.seek(this.#findSync(from));
    this.seek(this.#headerEnd);
    this.#syncSeen = true;
  }

  /** Whether a sync marker came just before the last record. */
  syncSeen(): boolean {
    return this.#syncSeen;
  }

  getPosition(): bigint {
    return this.#in.getPos();
  }

  close(): void {
    this.#in.close();
  }

  override toString(): string {
    return this.#name;
  }

  #position(): number {
    return Number(this.#in.getPos());
  }

  #advance(): boolean {
    this.#syncSeen = false;
    return this.#decoder instanceof BlockDecoder
      ? this.#advanceInBlock(this.#decoder)
      : this.#advanceRecord(this.#decoder);
  }

  #advanceRecord(decoder: RecordDecoder): boolean {
    while (this.#position() < this.#end) {
      const length = this.#in.readInt();
      if (length !== SYNC_ESCAPE) {
        decoder.read(this.#in, length);
        return true;
      }
      this.#passSync();
    }
    return false;
  }

  #advanceInBlock(decoder: BlockDecoder): boolean {
    try {
      while (decoder.remaining === 0) {
        this.#in.readInt();
        this.#passSync();
        decoder.load(this.#in);
      }
    } catch (error) {
      if (!(error instanceof EOFException)) throw error;
      decoder.remaining = 0;
      return false;
    }
    decoder.next();
    return true;
  }

  #passSync(): void {
    if (!this.#isSyncAt(readBytes(this.#in, SYNC_BYTES), 0)) throw new IOException('File is corrupt!');
    this.#syncSeen = true;
  }

  #isSyncAt(bytes: Uint8Array, at: number): boolean {
    return compareBytes(bytes, at, SYNC_BYTES, this.#header.sync, 0, SYNC_BYTES) === 0;
  }

  #findSync(from: number): number {
    const step = 1 << 16;
    for (let start = from + ESCAPE_BYTES; start + SYNC_BYTES < this.#end; start += step) {
      this.#in.seek(start);
      const bytes = this.#in.readNBytes(step + SYNC_BYTES);
      for (let at = 0; at + SYNC_BYTES < bytes.length; at++)
        if (this.#isSyncAt(bytes, at)) return start + at - ESCAPE_BYTES;
    }
    return this.#end;
  }

  #classNamed(name: string): Class<Writable> {
    const type = this.#conf.getClassByNameOrNull(name);
    if (!type) throw new RuntimeException(new IOException(`WritableName can't load class: ${name}`));
    return type as Class<Writable>;
  }
}

function settingsOf(args: ReaderArguments): ReaderSettings {
  const [first, ...rest] = args;
  if (first instanceof Configuration)
    return Object.assign({}, ...(rest as ReaderOption[]).map(({ settings }) => settings)) as ReaderSettings;
  if (first instanceof FSDataInputStream) return { stream: first, start: rest[1] as Long, length: rest[2] as Long };
  return { fileSystem: first, file: first.makeQualified(rest[0] as Path) };
}

function codecNamed(name: string | null, conf: Configuration): CompressionCodec | null {
  if (name === null) return null;
  const type = conf.getClassByNameOrNull(name);
  if (!type) throw new IllegalArgumentException(`Unknown codec: ${name}`);
  return ReflectionUtils.newInstance(type as Class<CompressionCodec>, conf);
}
