import { toBytes } from '../../platform/bytes.ts';
import type { Input } from '../../platform/streams.ts';
import { displayWidth } from '../text/layout.ts';
import { Draft, type Stretch, STRETCHES } from './Draft.ts';
import { isText, type Keyboard, LITERAL_TAB } from './Keyboard.ts';
import { BACKSPACE, bindings, control, ENTER, TAB } from './keys.ts';

const TAB_ECHO = '    ';
const ERASURES = bindings<Stretch>(
  [[BACKSPACE, control('H')], STRETCHES.previousCharacter],
  [[control('W')], STRETCHES.previousArgument],
  [[control('U')], STRETCHES.toStart],
);

/** A running command's standard input: what is typed, a line at a time, until Ctrl+D. */
export class TypedInput implements Input {
  readonly isTerminal = true;

  /** @param ended Aborts when the command line is over, so that a forgotten read takes no keys from the next. */
  constructor(
    private readonly keyboard: Keyboard,
    private readonly echo: (text: string) => void,
    private readonly ended: AbortSignal,
  ) {}

  async read(signal?: AbortSignal): Promise<Uint8Array | null> {
    const line = new Draft();
    const either = signal ? AbortSignal.any([signal, this.ended]) : this.ended;
    for (;;) {
      const key = await this.keyboard.readKeys(either);
      const text = key === ENTER ? '\n' : key === TAB || key === LITERAL_TAB ? '\t' : isText(key) ? key : '';
      const erased = ERASURES.has(key) ? line.cut(ERASURES.get(key)!) : '';
      line.before += text;
      this.echo(shown(text) + '\b \b'.repeat(displayWidth(shown(erased))));
      if (key === ENTER || key === control('D')) return line.text === '' ? null : toBytes(line.text);
    }
  }
}

/** A tab of a known width can be erased again. */
const shown = (text: string): string => text.replaceAll('\t', TAB_ECHO);
