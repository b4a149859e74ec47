import { Text } from '../../io/Text.ts';
import type { Scanner } from './readers.ts';

/** Presents the records of another scanner as pairs of Text. */
export abstract class TextScanner<Key, Value> implements Scanner<Text, Text> {
  readonly #key: Key;
  readonly #value: Value;

  constructor(private readonly source: Scanner<Key, Value>) {
    this.#key = source.createKey();
    this.#value = source.createValue();
  }

  protected abstract convert(sourceKey: Key, sourceValue: Value, key: Text, value: Text): void;

  get position(): number {
    return this.source.position;
  }

  get progress(): number {
    return this.source.progress;
  }

  createKey(): Text {
    return new Text();
  }

  createValue(): Text {
    return new Text();
  }

  next(key: Text, value: Text): boolean {
    if (!this.source.next(this.#key, this.#value)) return false;
    this.convert(this.#key, this.#value, key, value);
    return true;
  }

  close(): void {
    this.source.close();
  }
}
