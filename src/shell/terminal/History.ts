import { DiskError } from '../../disk/DiskService.ts';
import { toText } from '../../platform/bytes.ts';
import type { Files } from '../Files.ts';
import { needsMoreInput } from '../syntax/Parser.ts';

const FILE = '.bash_history';
const MOST_COMMANDS = 1000;
/** A `!` in quotes is left alone, which spares beginners bash's "event not found". */
const RECALL = /'[^']*'|"(?:\\.|[^"])*"|\\.|(?<![^\s;|&(])!([!$]|\d+(?!\S))/g;

/** The commands typed so far, in memory and in the login's `~/.bash_history`. */
export class History {
  /** @param home The files of the home folder. */
  constructor(
    readonly commands: string[],
    private readonly home: Files,
  ) {}

  load(): Promise<void> {
    return ignoringDiskErrors(async () => {
      let command = '';
      for (const line of toText(await this.home.read(FILE)).match(/.*\n/g) ?? []) {
        command += line;
        if (needsMoreInput(command)) continue;
        this.commands.push(command.slice(0, -1));
        command = '';
      }
      const dropped = this.commands.splice(0, this.commands.length - MOST_COMMANDS);
      if (dropped.length > 0) await this.home.write(FILE, `${this.commands.join('\n')}\n`);
    });
  }

  async add(command: string): Promise<void> {
    if (command.trim() === '' || command === this.commands.at(-1)) return;
    this.commands.push(command);
    // It would run into the next one when the file is read again.
    if (needsMoreInput(`${command}\n`)) return;
    await ignoringDiskErrors(async () => {
      await this.home.openOutput(FILE, { append: true }).write(`${command}\n`);
      await this.home.flush();
    });
  }

  /** Replaces `!!`, `!$` and `!12`. */
  recall(line: string): string {
    const last = this.commands.at(-1);
    return line.replace(RECALL, (whole, event?: string) => {
      if (event === undefined) return whole;
      return (
        (event === '!' ? last : event === '$' ? last?.split(/\s/).at(-1) : this.commands[Number(event) - 1]) ?? whole
      );
    });
  }
}

/** A missing or locked history file is no reason to refuse a command. */
async function ignoringDiskErrors(action: () => Promise<void>): Promise<void> {
  try {
    await action();
  } catch (error) {
    if (!(error instanceof DiskError)) throw error;
  }
}
