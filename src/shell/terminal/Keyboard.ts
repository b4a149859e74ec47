import { unlessAborted } from '../pace.ts';

const [PASTE_START, PASTE_END] = ['\x1b[200~', '\x1b[201~'];
/** After Ctrl+V a Tab is text. Pasted tabs are given one, so that they complete nothing. */
export const LITERAL_TAB = '\x16\t';
const KEY = /^(?:\x1b\[[\d;]*[@-~]|\x1bO.|\x1b[^\x1b]|\x16\t|.)/su;
const TEXT = /^[^\0-\x1f\x7f]+/;

export const isText = (keys: string): boolean => TEXT.test(keys);

/** What has been typed or pasted and not yet read. */
export class Keyboard {
  #buffer = '';
  #pasting = false;
  #waiting: (() => void)[] = [];

  add(input: string): void {
    for (const piece of input.split(/(\x1b\[20[01]~)/)) {
      if (piece === PASTE_START || piece === PASTE_END) this.#pasting = piece === PASTE_START;
      else this.#buffer += (this.#pasting ? asTyped(piece) : piece).replace(/\r?\n/g, '\r');
    }
    for (const resume of this.#waiting.splice(0)) resume();
  }

  clear(): void {
    this.#buffer = '';
  }

  /** One character or escape sequence. */
  readKey(signal: AbortSignal): Promise<string> {
    return this.#read(signal, () => KEY.exec(this.#buffer)![0]);
  }

  /** Like `readKey`, but a run of text comes at once. */
  readKeys(signal: AbortSignal): Promise<string> {
    return this.#read(signal, () => (TEXT.exec(this.#buffer) ?? KEY.exec(this.#buffer)!)[0]);
  }

  async #read(signal: AbortSignal, next: () => string): Promise<string> {
    while (this.#buffer === '')
      await unlessAborted(new Promise<void>((resolve) => this.#waiting.push(resolve)), signal);
    signal.throwIfAborted();
    const keys = next();
    this.#buffer = this.#buffer.slice(keys.length);
    return keys;
  }
}

/** Pasted text is never a key that edits or interrupts. */
const asTyped = (text: string): string => text.replace(/[^\t\n\r -~\u0080-\uffff]/g, '').replaceAll('\t', LITERAL_TAB);
