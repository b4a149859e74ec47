// Gson's tree of JSON values. The classes share a file because each names the others.
import { type Class, defineClass } from '../../../../runtime/classes.ts';
import { classOf, failedCast, nameOfClass, stringOf } from '../../../../runtime/objects.ts';
import { Character } from '../../../lang/Character.ts';
import { Double } from '../../../lang/Double.ts';
import { IllegalStateException, UnsupportedOperationException } from '../../../lang/exceptions.ts';
import { Integer } from '../../../lang/Integer.ts';
import { JavaBoolean } from '../../../lang/JavaBoolean.ts';
import { JavaIterable } from '../../../lang/JavaIterable.ts';
import type { JavaNumber } from '../../../lang/JavaNumber.ts';
import { Long } from '../../../lang/Long.ts';
import { BigDecimal } from '../../../math/BigDecimal.ts';
import { ArrayList } from '../../../util/ArrayList.ts';
import type { Entry } from '../../../util/Entry.ts';
import type { JavaIterator } from '../../../util/JavaIterator.ts';
import type { JavaSet } from '../../../util/JavaSet.ts';
import { LinkedHashMap } from '../../../util/LinkedHashMap.ts';

/** A number as the document wrote it, so that no digit is lost. */
export class NumberText {
  constructor(readonly text: string) {}

  toString(): string {
    return this.text;
  }
}

type Scalar = string | JavaBoolean | Character | JavaNumber | NumberText;

const elementOf = (value: JsonElement | Scalar | null): JsonElement =>
  value instanceof JsonElement ? value : value === null ? JsonNull.INSTANCE : new JsonPrimitive(value);

export abstract class JsonElement {
  static {
    defineClass(this, 'com.google.gson.JsonElement');
  }

  isJsonObject(): boolean {
    return this instanceof JsonObject;
  }

  isJsonArray(): boolean {
    return this instanceof JsonArray;
  }

  isJsonPrimitive(): boolean {
    return this instanceof JsonPrimitive;
  }

  isJsonNull(): boolean {
    return this instanceof JsonNull;
  }

  getAsJsonObject(): JsonObject | null {
    return this instanceof JsonObject ? this : this.#refuse('Object');
  }

  getAsJsonArray(): JsonArray | null {
    return this instanceof JsonArray ? this : this.#refuse('Array');
  }

  getAsJsonPrimitive(): JsonPrimitive | null {
    return this instanceof JsonPrimitive ? this : this.#refuse('Primitive');
  }

  getAsString(): string {
    throw new UnsupportedOperationException(nameOfClass(classOf(this)).split('.').at(-1));
  }

  getAsBoolean(): boolean {
    return JavaBoolean.parseBoolean(this.getAsString());
  }

  getAsDouble(): number {
    return Double.parseDouble(this.getAsString());
  }

  getAsFloat(): number {
    return Math.fround(this.getAsDouble());
  }

  getAsBigDecimal(): BigDecimal {
    return new BigDecimal(this.getAsString());
  }

  getAsLong(): bigint {
    return Long.parseLong(this.getAsString());
  }

  getAsInt(): number {
    return Integer.parseInt(this.getAsString());
  }

  /** As compact JSON. */
  abstract toString(): string;

  #refuse(kind: string): never {
    throw new IllegalStateException(`Not a JSON ${kind}: ${this.toString()}`);
  }
}

export class JsonNull extends JsonElement {
  static {
    defineClass(this, 'com.google.gson.JsonNull');
  }

  static readonly INSTANCE = new JsonNull();

  toString(): string {
    return 'null';
  }
}

export class JsonPrimitive extends JsonElement {
  static {
    defineClass(this, 'com.google.gson.JsonPrimitive');
  }

  readonly #value: Scalar;

  constructor(value: Scalar) {
    super();
    this.#value = value instanceof Character ? stringOf(value) : value;
  }

  isString(): boolean {
    return typeof this.#value === 'string';
  }

  isBoolean(): boolean {
    return this.#value instanceof JavaBoolean;
  }

  isNumber(): boolean {
    return !this.isString() && !this.isBoolean();
  }

  override getAsString(): string {
    return stringOf(this.#value);
  }

  /** A number loses its fraction, but a string must hold a whole number. */
  override getAsLong(): bigint {
    return this.isNumber() ? this.getAsBigDecimal().longValue() : super.getAsLong();
  }

  override getAsInt(): number {
    return this.isNumber() ? this.getAsBigDecimal().intValue() : super.getAsInt();
  }

  toString(): string {
    return this.isString() ? JSON.stringify(this.#value) : this.getAsString();
  }
}

export class JsonArray extends JsonElement {
  static {
    defineClass(this, 'com.google.gson.JsonArray', [JavaIterable]);
  }

  readonly #elements = new ArrayList<JsonElement>();

  add(value: JsonElement | Scalar | null): void {
    this.#elements.add(elementOf(value));
  }

  get(index: number): JsonElement {
    return this.#elements.get(index);
  }

  size(): number {
    return this.#elements.size();
  }

  isEmpty(): boolean {
    return this.#elements.isEmpty();
  }

  iterator(): JavaIterator<JsonElement> {
    return this.#elements.iterator();
  }

  /** An array of one element stands for that element. */
  override getAsString(): string {
    if (this.size() !== 1) throw new IllegalStateException();
    return this.get(0).getAsString();
  }

  toString(): string {
    return `[${Array.from(this.#elements, stringOf).join()}]`;
  }
}

export class JsonObject extends JsonElement {
  static {
    defineClass(this, 'com.google.gson.JsonObject');
  }

  readonly #members = new LinkedHashMap<string, JsonElement>();

  add(name: string, value: JsonElement | null): void {
    this.#members.put(name, elementOf(value));
  }

  addProperty(name: string, value: Scalar | null): void {
    this.add(name, elementOf(value));
  }

  remove(name: string): JsonElement | null {
    return this.#members.remove(name);
  }

  has(name: string): boolean {
    return this.#members.containsKey(name);
  }

  get(name: string): JsonElement | null {
    return this.#members.get(name);
  }

  override getAsJsonObject(name?: string): JsonObject | null {
    return name === undefined ? this : this.#member(name, JsonObject);
  }

  override getAsJsonArray(name?: string): JsonArray | null {
    return name === undefined ? super.getAsJsonArray() : this.#member(name, JsonArray);
  }

  override getAsJsonPrimitive(name?: string): JsonPrimitive | null {
    return name === undefined ? super.getAsJsonPrimitive() : this.#member(name, JsonPrimitive);
  }

  size(): number {
    return this.#members.size();
  }

  keySet(): JavaSet<string> {
    return this.#members.keySet();
  }

  entrySet(): JavaSet<Entry<string, JsonElement>> {
    return this.#members.entrySet();
  }

  toString(): string {
    const members = Array.from(this.keySet(), (name) => `${JSON.stringify(name)}:${stringOf(this.get(name))}`);
    return `{${members.join()}}`;
  }

  #member<Kind>(name: string, kind: Class<Kind>): Kind | null {
    const member = this.get(name);
    if (member === null || member instanceof kind) return member as Kind | null;
    throw failedCast(member, kind);
  }
}
