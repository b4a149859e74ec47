import {
  type BuildPath,
  buildPathFileOf,
  buildPathOf,
  formatBuildPath,
  hadoopJarsOn,
  parseLibraries,
} from '../../build/buildPath.ts';
import type { Lab } from '../../commands/Lab.ts';
import { LOGIN_USER } from '../../disk/Accounts.ts';
import type { DiskService } from '../../disk/DiskService.ts';
import { toText } from '../../platform/bytes.ts';
import { commandsToRun } from './commandsToRun.ts';

/** The projects of the workspace, each known by the path of its folder. */
export class Projects {
  readonly #disk: DiskService;

  constructor(private readonly lab: Lab) {
    this.#disk = lab.disk.as(LOGIN_USER);
  }

  /** A folder that no wizard made has no `.classpath`, and gets Hadoop's jars. */
  async buildPath(project: string): Promise<BuildPath> {
    const text = await this.#readIfThere(buildPathFileOf(project));
    return buildPathOf(text === undefined ? hadoopJarsOn(this.#disk) : parseLibraries(project, text));
  }

  async setLibraries(project: string, libraries: readonly string[]): Promise<void> {
    const file = buildPathFileOf(project);
    const text = formatBuildPath(project, libraries, await this.#readIfThere(file));
    this.#disk.write(file, await this.lab.store.contents.add(text));
  }

  async addHadoopJars(project: string): Promise<void> {
    const { libraries } = await this.buildPath(project);
    await this.setLibraries(project, [...libraries, ...hadoopJarsOn(this.#disk)]);
  }

  /** What the Run button does while this file is in front. */
  commandsToRun(path: string): Promise<string[]> {
    return commandsToRun(path, this.#disk, (file) => this.#read(file));
  }

  async #read(path: string): Promise<string> {
    return toText(await this.lab.store.contents.read(this.#disk.read(path)));
  }

  async #readIfThere(path: string): Promise<string | undefined> {
    return this.#disk.status(path) ? this.#read(path) : undefined;
  }
}
