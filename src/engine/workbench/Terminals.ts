import type { Shell } from '../../shell/Shell.ts';
import { Terminal } from '../../shell/terminal/Terminal.ts';
import type { Machine } from '../bootMachine.ts';
import type { Keeper } from './Keeper.ts';
import type { Page } from './Page.ts';

/** The interactive shells, each known by the name of its screen on the page. */
export class Terminals {
  readonly #open = new Map<string, { shell: Shell; terminal: Terminal }>();

  constructor(
    private readonly machine: Machine,
    private readonly page: Page,
    private readonly keeper: Keeper,
  ) {}

  get busy(): boolean {
    return [...this.#open.values()].some(({ shell, terminal }) => terminal.busy || shell.hasRunningJobs);
  }

  open(screen: string, columns: number, rows: number): void {
    const shell = this.machine.newShell();
    const terminal = new Terminal(shell, {
      write: (data) => this.page.print(screen, data),
      note: (note) => this.page.note(note),
      // The prompt is the acknowledgement: what the command did is stored by then.
      beforePrompt: async () => {
        const failure = await this.keeper.save();
        if (failure) await this.page.print(screen, `howdah: not saved: ${failure.message}\n`);
      },
    });
    this.#open.set(screen, { shell, terminal });
    terminal.resize(columns, rows);
    terminal.start();
  }

  type(screen: string, keys: string): void {
    this.#open.get(screen)?.terminal.type(keys);
  }

  /** Runs a command line as if it had been typed. */
  enter(screen: string, command: string): void {
    void this.#open.get(screen)?.terminal.enter(command);
  }

  resize(screen: string, columns: number, rows: number): void {
    this.#open.get(screen)?.terminal.resize(columns, rows);
  }

  directory(screen: string): string | undefined {
    return this.#open.get(screen)?.shell.directory;
  }
}
