import { toText } from '../../platform/bytes.ts';
import type { Note } from '../../platform/note.ts';
import { emptyInput, type Output } from '../../platform/streams.ts';
import type { Machine } from '../bootMachine.ts';
import type { Keeper } from './Keeper.ts';
import type { Page } from './Page.ts';
import { CONSOLE } from './screens.ts';

const INTERRUPTED = 130;
const BOLD_CYAN = '\x1b[1;36m';
const PLAIN = '\x1b[0m';

/** Runs the commands behind menus and buttons, each time in a fresh shell. */
export class Scripts {
  #running: AbortController | undefined;

  constructor(
    private readonly machine: Machine,
    private readonly page: Page,
    private readonly keeper: Keeper,
  ) {}

  /** Shows each command and its output in the console, and stops at the first that fails. Resolves to the status. */
  inConsole(commands: readonly string[]): Promise<number> {
    this.stop();
    const { signal } = (this.#running = new AbortController());
    const screen: Output = { write: (data) => this.page.print(CONSOLE, data) };
    const io = { stdin: emptyInput, stdout: screen, stderr: screen, signal, note: this.#note };
    return this.keeper.during(async () => {
      const shell = this.machine.newShell();
      for (const command of commands) {
        await screen.write(`${BOLD_CYAN}$ ${command.replace(/\p{Cc}/gu, '?')}${PLAIN}\n`);
        const status = await shell.run(command, io);
        if (signal.aborted) return INTERRUPTED;
        if (status !== 0) return status;
      }
      return 0;
    });
  }

  stop(): void {
    this.#running?.abort();
  }

  /** Resolves to all that the command printed, and its status. */
  quietly(command: string): Promise<{ status: number; printed: string }> {
    let printed = '';
    const output: Output = { write: async (data) => void (printed += typeof data === 'string' ? data : toText(data)) };
    const { signal } = new AbortController();
    const io = { stdin: emptyInput, stdout: output, stderr: output, signal, note: this.#note };
    return this.keeper.during(async () => ({ status: await this.machine.newShell().run(command, io), printed }));
  }

  readonly #note = (note: Note): void => this.page.note(note);
}
