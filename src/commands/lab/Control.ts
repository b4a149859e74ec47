import type { Process } from '../../shell/Process.ts';
import type { Lab } from '../Lab.ts';
import type { Tool } from '../unix/toolkit/tool.ts';

/** One subcommand of `lab`. */
export interface Control extends Tool {
  /** What Tab may offer for the last of `process.args`. */
  candidates?(process: Process, lab: Lab): readonly string[];
}
