import { ArrayList } from '../../../java/library/util/ArrayList.ts';
import type { List } from '../../../java/library/util/List.ts';
import { type Class, defineClass } from '../../../java/runtime/classes.ts';
import { classOf, nameOfClass } from '../../../java/runtime/objects.ts';
import type { Configuration } from '../../conf/Configuration.ts';
import type { Path } from '../../fs/Path.ts';
import { ReflectionUtils } from '../../util/ReflectionUtils.ts';
import { BZip2Codec, Lz4Codec, SnappyCodec, ZStandardCodec } from './absentCodecs.ts';
import { DefaultCodec, DeflateCodec, GzipCodec } from './codecs.ts';
import type { CompressionCodec } from './CompressionCodec.ts';

const CODECS_SETTING = 'io.compression.codecs';
const BUILT_IN = [BZip2Codec, DefaultCodec, DeflateCodec, GzipCodec, Lz4Codec, SnappyCodec, ZStandardCodec];

const nameOf = (codec: CompressionCodec): string => nameOfClass(classOf(codec));

/** Finds the codec for a file by the ending of its name. */
export class CompressionCodecFactory {
  static {
    defineClass(this, 'org.apache.hadoop.io.compress.CompressionCodecFactory');
  }

  readonly #codecs: CompressionCodec[];

  constructor(conf: Configuration) {
    this.#codecs = Array.from(CompressionCodecFactory.getCodecClasses(conf), (type) =>
      ReflectionUtils.newInstance(type, conf),
    );
  }

  static getCodecClasses(conf: Configuration): List<Class<CompressionCodec>> {
    return new ArrayList([...BUILT_IN, ...(conf.getClasses(CODECS_SETTING) as Class<CompressionCodec>[])]);
  }

  static setCodecClasses(conf: Configuration, types: List<Class>): void {
    conf.setStrings(CODECS_SETTING, ...Array.from(types, nameOfClass));
  }

  static removeSuffix(name: string, suffix: string): string {
    return name.endsWith(suffix) ? name.slice(0, name.length - suffix.length) : name;
  }

  /** Null if the file is not compressed. */
  getCodec(file: Path): CompressionCodec | null {
    const name = file.getName().toLowerCase();
    return this.#codecs.findLast((codec) => name.endsWith(codec.getDefaultExtension())) ?? null;
  }

  getCodecByClassName(className: string): CompressionCodec | null {
    return this.#codecs.find((codec) => nameOf(codec) === className) ?? null;
  }

  /** Takes a class name or a short one, such as `gzip`. */
  getCodecByName(name: string): CompressionCodec | null {
    const endings = [`.${name.toLowerCase()}`, `.${name.toLowerCase()}codec`];
    const matches = (codec: CompressionCodec): boolean =>
      endings.some((ending) => `.${nameOf(codec)}`.toLowerCase().endsWith(ending));
    return this.#codecs.findLast(matches) ?? null;
  }

  getCodecClassByName(name: string): Class<CompressionCodec> | null {
    const codec = this.getCodecByName(name);
    return codec && classOf(codec);
  }
}
