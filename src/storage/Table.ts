import type { Content } from './content.ts';

/** A map that outlives the page. Values are plain data and are never changed in place: set a new one. */
export class Table<Value> {
  constructor(
    private readonly rows: Map<string, Value>,
    /** The content that a value keeps alive. */
    readonly contentOf: (value: Value) => Content,
    private readonly changed: (key: string) => void,
  ) {}

  get size(): number {
    return this.rows.size;
  }

  get(key: string): Value | undefined {
    return this.rows.get(key);
  }

  set(key: string, value: Value): void {
    this.rows.set(key, value);
    this.changed(key);
  }

  delete(key: string): void {
    if (this.rows.delete(key)) this.changed(key);
  }

  entries(): Iterable<[string, Value]> {
    return this.rows.entries();
  }

  values(): Iterable<Value> {
    return this.rows.values();
  }
}
