import { commandsToRun } from './commandsToRun.ts';
import type { Lab } from '../../commands/Lab.ts';
import { LOGIN_USER } from '../../disk/Accounts.ts';
import { toText } from '../../platform/bytes.ts';

export class Projects {
  constructor(private readonly lab: Lab) {}

  /** What the Run button does while this file is in front. */
  commandsToRun(path: string): Promise<string[]> {
    const disk = this.lab.disk.as(LOGIN_USER);
    return commandsToRun(path, disk, async (file) => toText(await this.lab.store.contents.read(disk.read(file))));
  }
}
