import { findClass } from '../../java/launcher/findClass.ts';
import type { DataInput } from '../../java/library/io/DataInput.ts';
import type { DataOutput } from '../../java/library/io/DataOutput.ts';
import { InputStream } from '../../java/library/io/InputStream.ts';
import { readLocalFile } from '../../java/library/io/localFiles.ts';
import { OutputStream } from '../../java/library/io/OutputStream.ts';
import type { Writer } from '../../java/library/io/Writer.ts';
import { ClassLoader } from '../../java/library/lang/ClassLoader.ts';
import { Enum } from '../../java/library/lang/Enum.ts';
import {
  ClassNotFoundException,
  IllegalArgumentException,
  RuntimeException,
} from '../../java/library/lang/exceptions.ts';
import { doubleToString, floatToString } from '../../java/library/lang/floatingText.ts';
import { JavaIterable } from '../../java/library/lang/JavaIterable.ts';
import { parseDouble, parseFloat } from '../../java/library/lang/parseFloating.ts';
import { parseInt, parseLong } from '../../java/library/lang/parseIntegral.ts';
import { systemProperties } from '../../java/library/lang/properties.ts';
import { trim } from '../../java/library/lang/whitespace.ts';
import type { URI } from '../../java/library/net/URI.ts';
import type { URL } from '../../java/library/net/URL.ts';
import { encodeUtf8 } from '../../java/library/nio/charset/utf8.ts';
import { ArrayList } from '../../java/library/util/ArrayList.ts';
import type { Collection } from '../../java/library/util/Collection.ts';
import type { TimeUnit } from '../../java/library/util/concurrent/TimeUnit.ts';
import type { Entry } from '../../java/library/util/Entry.ts';
import { HashMap } from '../../java/library/util/HashMap.ts';
import { HashSet } from '../../java/library/util/HashSet.ts';
import type { JavaIterator } from '../../java/library/util/JavaIterator.ts';
import type { JavaMap } from '../../java/library/util/JavaMap.ts';
import type { JavaSet } from '../../java/library/util/JavaSet.ts';
import type { List } from '../../java/library/util/List.ts';
import { Pattern } from '../../java/library/util/regex/Pattern.ts';
import { type Class, defineClass, infoOf, isSubtype } from '../../java/runtime/classes.ts';
import { nameOfClass, stringOf } from '../../java/runtime/objects.ts';
import { currentProgram } from '../../platform/program.ts';
import { Text } from '../io/Text.ts';
import { toLong } from '../io/toLong.ts';
import { Writable } from '../io/Writable.ts';
import { WritableUtils } from '../io/WritableUtils.ts';
import { ReflectionUtils } from '../util/ReflectionUtils.ts';
import { StringUtils } from '../util/StringUtils.ts';
import { TraditionalBinaryPrefix } from '../util/TraditionalBinaryPrefix.ts';
import { environmentValue, expand } from './expand.ts';
import { addDefaultResource, addDeprecation, registry } from './registry.ts';
import { classPathResource, type Resource, xmlResource } from './resources.ts';
import { Settings } from './Settings.ts';
import { digitsAndRadix, parseDuration, suffixOf } from './values.ts';
import { type Declaration, formatSettings } from './xml.ts';

export const settings = Symbol('settings');

/** A `Path` or a `URL` of a local file. */
type FileName = { toString(): string } & ({ toUri(): URI } | { toURI(): URI });

/** Named settings, read from XML files and set in code. It is also how a driver passes values to its tasks. */
export class Configuration extends JavaIterable<Entry<string, string>> implements Writable {
  static {
    defineClass(this, 'org.apache.hadoop.conf.Configuration', [Writable]);
  }

  static readonly addDefaultResource = addDefaultResource;

  readonly [settings]: Settings;

  /** Starts from Hadoop's files, from nothing (`false`), or as a copy of another. */
  constructor(start: boolean | Configuration = true) {
    super();
    this[settings] = typeof start === 'boolean' ? new Settings(start) : start[settings].copy();
  }

  static addDeprecation(key: string, newKeys: string | string[]): void {
    addDeprecation(key, [newKeys].flat());
  }

  static isDeprecated(key: string): boolean {
    return registry().renamed.has(key);
  }

  /** Adds an XML file that overrides earlier ones. A string is sought on the class path, a `Path` on the local disk. */
  addResource(source: string | FileName | InputStream | Configuration, name?: string | boolean): void {
    this[settings].addResource(resourceOf(source, typeof name === 'string' ? name : undefined));
  }

  reloadConfiguration(): void {
    this[settings].reload();
  }

  /** The value with each `${name}` filled in. Null, or the fallback, if it is not set. */
  get(name: string): string | null;
  get(name: string, fallback: string): string;
  get(name: string, fallback: string | null): string | null;
  get(name: string, fallback: string | null = null): string | null {
    return this.substituteCommonVariables(this.getRaw(name) ?? fallback);
  }

  getRaw(name: string): string | null {
    return this[settings].get(trim(name))?.value ?? null;
  }

  getTrimmed(name: string): string | null;
  getTrimmed(name: string, fallback: string): string;
  getTrimmed(name: string, fallback: string | null = null): string | null {
    const value = this.get(name);
    return value === null ? fallback : trim(value);
  }

  substituteCommonVariables(text: string | null): string | null {
    if (!text?.includes('${')) return text;
    const lookUp = (name: string): string | undefined =>
      environmentValue(name, currentProgram().environment) ??
      systemProperties().get(name) ??
      this.getRaw(name) ??
      undefined;
    return expand(text, lookUp);
  }

  /** A `Job` copies its configuration, so set values before `Job.getInstance`. */
  set(name: string, value: string, source: string | null = null): void {
    if (name === null) throw new IllegalArgumentException('Property name must not be null');
    if (value == null) throw new IllegalArgumentException(`The value of property ${name} must not be null`);
    this[settings].set(trim(name), { value: String(value), sources: [source ?? 'programmatically'] });
  }

  setIfUnset(name: string, value: string): void {
    if (this.get(name) === null) this.set(name, value);
  }

  /** Removes a setting. */
  unset(name: string): void {
    this[settings].set(name, null);
  }

  /** The value as a whole number, or the fallback if it is not set. */
  getInt(name: string, fallback: number): number {
    return this.#read(name, fallback, (text) => parseInt(...digitsAndRadix(text)));
  }

  getInts(name: string): Int32Array {
    return Int32Array.from(this.getTrimmedStrings(name), (text) => parseInt(text));
  }

  /** Sets a whole number, for tasks to read with `getInt`. */
  setInt(name: string, value: number): void {
    this.set(name, String(value));
  }

  /** The value as a whole number of 64 bits, or the fallback if it is not set. */
  getLong(name: string, fallback: bigint | number): bigint {
    return this.#read(name, toLong(fallback), (text) => parseLong(...digitsAndRadix(text)));
  }

  /** Reads a size such as `128m`. */
  getLongBytes(name: string, fallback: bigint | number): bigint {
    return this.#read(name, toLong(fallback), (text) => TraditionalBinaryPrefix.string2long(text));
  }

  /** Sets a whole number of 64 bits, for tasks to read with `getLong`. */
  setLong(name: string, value: bigint | number): void {
    this.set(name, String(toLong(value)));
  }

  /** The value as a `float`, or the fallback if it is not set. */
  getFloat(name: string, fallback: number): number {
    return this.#read(name, fallback, parseFloat);
  }

  /** Sets a number, for tasks to read with `getFloat`. */
  setFloat(name: string, value: number): void {
    this.set(name, floatToString(Math.fround(value)));
  }

  /** The value as a `double`, or the fallback if it is not set. */
  getDouble(name: string, fallback: number): number {
    return this.#read(name, fallback, parseDouble);
  }

  /** Sets a number, for tasks to read with `getDouble`. */
  setDouble(name: string, value: number): void {
    this.set(name, doubleToString(value));
  }

  /** Anything but `true` or `false` gives the fallback. */
  getBoolean(name: string, fallback: boolean): boolean {
    const text = this.getTrimmed(name)?.toLowerCase();
    return text === 'true' || (text !== 'false' && fallback);
  }

  /** Sets a switch, for tasks to read with `getBoolean`. */
  setBoolean(name: string, value: boolean): void {
    this.set(name, String(value));
  }

  setBooleanIfUnset(name: string, value: boolean): void {
    this.setIfUnset(name, String(value));
  }

  getEnum<Constant extends Enum>(name: string, fallback: Constant): Constant {
    return this.#read(name, fallback, (text) => Enum.valueOf(fallback.getDeclaringClass(), text));
  }

  setEnum(name: string, value: Enum): void {
    this.set(name, value.toString());
  }

  getTimeDuration(name: string, fallback: bigint | number | string, assumed: TimeUnit, wanted = assumed): bigint {
    return parseDuration(this.getTrimmed(name, String(fallback)), assumed, wanted);
  }

  setTimeDuration(name: string, value: bigint | number, unit: TimeUnit): void {
    this.set(name, `${value}${suffixOf(unit)}`);
  }

  getPattern(name: string, fallback: Pattern | null): Pattern | null {
    const text = this.get(name);
    return text ? Pattern.compile(text) : fallback;
  }

  setPattern(name: string, pattern: Pattern): void {
    this.set(name, pattern.pattern());
  }

  /** Splits the value at commas. Null if it is not set and there is no fallback. */
  getStrings(name: string, ...fallback: string[]): string[] | null {
    const text = this.get(name);
    return text === null && fallback.length > 0 ? fallback : StringUtils.getStrings(text);
  }

  getStrings$String$StringArray(name: string, fallback: string[] | null): string[] | null {
    return this.get(name) === null ? fallback : this.getStrings(name);
  }

  getStringCollection(name: string): Collection<string> {
    return StringUtils.getStringCollection(this.get(name));
  }

  getTrimmedStrings(name: string, ...fallback: string[]): string[] {
    return this.#read(name, fallback, (text) => StringUtils.getTrimmedStrings(text));
  }

  getTrimmedStringCollection(name: string): Collection<string> {
    return StringUtils.getTrimmedStringCollection(this.get(name));
  }

  /** Sets several values under one name, joined by commas. */
  setStrings(name: string, ...values: string[]): void {
    this.set(name, values.join(','));
  }

  getClassByNameOrNull(name: string): Class | null {
    const type = findClass(name) ?? null;
    if (type) infoOf(type)?.initialise?.();
    return type;
  }

  getClassByName(name: string): Class {
    const type = this.getClassByNameOrNull(name);
    if (!type) throw new ClassNotFoundException(`Class ${name} not found`);
    return type;
  }

  /** The class that a setting names. Given `required`, it must extend or implement that. */
  getClass<Instance>(name: string, fallback: Class<Instance>, required?: Class): Class<Instance>;
  getClass<Instance>(name: string, fallback: Class<Instance> | null, required?: Class): Class<Instance> | null;
  getClass(name: string, fallback: Class | null, required?: Class): Class | null {
    const type = this.#read(name, fallback, (text) => this.#classNamed(text));
    if (type && required && !isSubtype(type, required)) throw new RuntimeException(mismatch(type, required));
    return type;
  }

  getClasses(name: string, ...fallback: Class[]): Class[] {
    return this.#read(name, fallback, () => this.getTrimmedStrings(name).map((text) => this.#classNamed(text)));
  }

  getInstances<Instance>(name: string, required: Class<Instance>): List<Instance> {
    const instances = this.getClasses(name).map((type) => {
      if (!isSubtype(type, required)) throw mismatch(type, required);
      return ReflectionUtils.newInstance(type as Class<Instance>, this);
    });
    return new ArrayList(instances);
  }

  setClass(name: string, type: Class, required: Class): void {
    if (!isSubtype(type, required)) throw mismatch(type, required);
    this.set(name, nameOfClass(type));
  }

  getClassLoader(): ClassLoader {
    return ClassLoader.getSystemClassLoader();
  }

  getResource(name: string): URL | null {
    return this.getClassLoader().getResource(name);
  }

  getConfResourceAsInputStream(name: string): InputStream | null {
    return this.getClassLoader().getResourceAsStream(name);
  }

  /** Where a value came from: a file, the command line or the program. */
  getPropertySources(name: string): string[] | null {
    return this[settings].get(name)?.sources.slice() ?? null;
  }

  getFinalParameters(): JavaSet<string> {
    return new HashSet(new ArrayList(this[settings].finals()));
  }

  getPropsWithPrefix(prefix: string): JavaMap<string, string> {
    const names = this.#names().filter((name) => name.startsWith(prefix));
    return mapOf(names.map((name) => [name.slice(prefix.length), this.get(name)!]));
  }

  getValByRegex(regex: string): JavaMap<string, string> {
    const pattern = Pattern.compile(regex);
    return mapOf(this.#names().flatMap((name) => (pattern.matcher(name).find() ? [[name, this.get(name)!]] : [])));
  }

  size(): number {
    return this.#names().length;
  }

  clear(): void {
    this[settings].clear();
  }

  /** Goes through all the settings, with their raw values. */
  iterator(): JavaIterator<Entry<string, string>> {
    return mapOf(this[settings].entries().map(([name, { value }]) => [name, value]))
      .entrySet()
      .iterator();
  }

  /** Says nothing either way: a missing resource is always passed over in silence. */
  setQuietMode(_quiet: boolean): void {}

  writeXml(out: OutputStream | Writer): void {
    const xml = formatSettings(declarationsOf(this));
    if (out instanceof OutputStream) out.write(encodeUtf8(xml));
    else out.write(xml);
    out.flush();
  }

  write(out: DataOutput): void {
    const entries = this[settings].entries();
    WritableUtils.writeVInt(out, entries.length);
    for (const [name, { value, sources }] of entries) {
      Text.writeString(out, name);
      Text.writeString(out, value);
      WritableUtils.writeCompressedStringArray(out, [...sources]);
    }
  }

  readFields(input: DataInput): void {
    this.clear();
    for (let left = WritableUtils.readVInt(input); left > 0; left--) {
      const name = Text.readString(input);
      const value = Text.readString(input);
      this[settings].set(name, { value, sources: (WritableUtils.readCompressedStringArray(input) ?? []) as string[] });
    }
  }

  override toString(): string {
    return `Configuration: ${this[settings].resourceNames().join(', ')}`;
  }

  #names(): string[] {
    return this[settings].entries().map(([name]) => name);
  }

  #read<Value>(name: string, fallback: Value, parse: (text: string) => Value): Value {
    const text = this.getTrimmed(name);
    return text === null ? fallback : parse(text);
  }

  #classNamed(name: string): Class {
    try {
      return this.getClassByName(name);
    } catch (error) {
      throw error instanceof ClassNotFoundException ? new RuntimeException(error) : error;
    }
  }
}

function mismatch(type: Class, required: Class): RuntimeException {
  const kind = infoOf(type)?.isInterface ? 'interface' : 'class';
  return new RuntimeException(`${kind} ${nameOfClass(type)} not ${nameOfClass(required)}`);
}

function mapOf(entries: [string, string][]): JavaMap<string, string> {
  const map = new HashMap<string, string>();
  for (const [name, value] of entries) map.put(name, value);
  return map;
}

function declarationsOf(conf: Configuration): Declaration[] {
  const finals = conf[settings].finals();
  const present = conf[settings].entries().filter(([name]) => !Configuration.isDeprecated(name));
  return present.map(([name, setting]) => ({ name, ...setting, isFinal: finals.has(name) }));
}

function resourceOf(source: string | FileName | InputStream | Configuration, name?: string): Resource {
  if (typeof source === 'string') return classPathResource(source);
  if (source instanceof InputStream) return xmlResource(name ?? stringOf(source), () => source.readAllBytes());
  if (source instanceof Configuration) {
    const declarations = declarationsOf(source);
    return { name: source.toString(), declarations: () => declarations };
  }
  const uri = 'toUri' in source ? source.toUri() : source.toURI();
  return xmlResource(source.toString(), () => readLocalFile(uri.getPath()!));
}
