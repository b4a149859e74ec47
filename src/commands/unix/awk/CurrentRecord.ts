import type { ByteString } from '../../../shell/text/byteStrings.ts';
import { Failure } from '../toolkit/failures.ts';
import { splitFields } from './patterns.ts';
import { type Cell, InputText, toText, type Value } from './values.ts';

const MOST_FIELDS = 1 << 20;

/** `$0` and its fields. It is split only when a field is asked for. */
export class CurrentRecord {
  text: ByteString = '';
  #fields: ByteString[] | undefined;
  /** `FS` as it was when the record was read. */
  #separator: ByteString = ' ';

  constructor(private readonly variables: Readonly<Record<'FS' | 'OFS' | 'RS', Cell>>) {}

  get count(): number {
    return this.#split().length;
  }

  set count(count: number) {
    const old = this.#split();
    this.#fields = Array.from({ length: checked(count) }, (_, index) => old[index] ?? '');
    this.#join();
  }

  get(index: number): Value {
    return new InputText(checked(index) === 0 ? this.text : (this.#split()[index - 1] ?? ''));
  }

  set(index: number, text: ByteString): void {
    if (checked(index) === 0) {
      this.text = text;
      this.#fields = undefined;
      this.#separator = toText(this.variables.FS.value);
      return;
    }
    if (index > this.count) this.count = index;
    this.#split()[index - 1] = text;
    this.#join();
  }

  #split(): ByteString[] {
    if (this.#fields) return this.#fields;
    const lines = this.variables.RS.value === '' ? this.text.split('\n') : undefined;
    return (this.#fields =
      lines?.flatMap((line) => splitFields(line, this.#separator)) ?? splitFields(this.text, this.#separator));
  }

  #join(): void {
    this.text = this.#split().join(toText(this.variables.OFS.value));
  }
}

function checked(index: number): number {
  if (index >= 0 && index <= MOST_FIELDS) return index;
  throw new Failure(`run time error: ${index < 0 ? 'negative' : 'too large a'} field index $${index}`);
}
