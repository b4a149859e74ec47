import { DiskError, type DiskStatus } from '../../disk/DiskService.ts';
import { resolvePath } from '../../disk/paths.ts';
import { argumentsIn } from '../../java/javac/argumentFiles.ts';
import { toText } from '../../platform/bytes.ts';
import type { Process } from '../../shell/Process.ts';
import type { Lab } from '../Lab.ts';

/** Ends a command with this text on standard error and status 1. */
export class ToolFailure extends Error {}

/** One run of a JDK tool. Paths are as the user wrote them. */
export class Tool {
  constructor(
    readonly process: Process,
    readonly lab: Lab,
  ) {}

  static async run(process: Process, lab: Lab, work: (tool: Tool) => Promise<number | void>): Promise<number> {
    try {
      return (await work(new Tool(process, lab))) ?? 0;
    } catch (error) {
      if (!(error instanceof ToolFailure)) throw error;
      await process.stderr.write(`${error.message}\n`);
      return 1;
    }
  }

  absolute(path: string): string {
    return resolvePath(this.process.directory, path);
  }

  status(path: string): DiskStatus | null {
    return this.process.disk.status(this.absolute(path));
  }

  read(path: string): Promise<Uint8Array> {
    return this.lab.store.contents.read(this.onDisk(path, (absolute) => this.process.disk.read(absolute)));
  }

  async write(path: string, bytes: Uint8Array): Promise<void> {
    const content = await this.lab.store.contents.add(bytes);
    this.onDisk(path, (absolute) => this.process.disk.write(absolute, content));
  }

  /** Reports a refusal of the disk as Java does. */
  onDisk<Result>(path: string, work: (absolute: string) => Result): Result {
    try {
      return work(this.absolute(path));
    } catch (error) {
      if (!(error instanceof DiskError)) throw error;
      throw new ToolFailure(`java.io.FileNotFoundException: ${path} (${error.message})`);
    }
  }

  /** The arguments that an `@file` stands for; any other argument stands for itself. */
  async expand(arg: string): Promise<string[]> {
    if (!/^@[^@]/.test(arg)) return [arg];
    const path = arg.slice(1);
    if (this.status(path)?.kind !== 'file') throw new ToolFailure(`Error: could not open \`${path}'`);
    return argumentsIn(toText(await this.read(path)));
  }
}
