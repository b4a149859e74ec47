import { DEFAULT_UMASK } from '../../disk/modes.ts';
import type { Stream } from '../Files.ts';
import type { FunctionDefinition } from '../syntax/tree.ts';
import { Variables } from './Variables.ts';

export const DEFAULT_SEPARATORS = ' \t\n';

export const OPTION_LETTERS: ReadonlyMap<string, string> = new Map(
  Object.entries({ a: 'allexport', e: 'errexit', f: 'noglob', u: 'nounset', x: 'xtrace', C: 'noclobber' }),
);

/** Everything that one shell process remembers. */
export class ShellState {
  variables: Variables;
  functions = new Map<string, FunctionDefinition>();
  exportedFunctions = new Set<string>();
  aliases = new Map<string, string>();
  /** Those of `set -o` and of `shopt` that are on. */
  options = new Set<string>();
  traps = new Map<string, string>();
  descriptors = new Map<number, Stream>();
  /** For `pushd`; the current directory is not among them. */
  savedDirectories: readonly string[] = [];
  /** `$0`. */
  name = 'bash';
  args: readonly string[] = [];
  umask = DEFAULT_UMASK;
  lastStatus = 0;
  /** The file that is being run. Absent for what a person types. */
  script: string | undefined;
  line = 1;
  /** How many of each surround the running command. Calls are of functions and sourced files; tests are as in `if`. */
  readonly depth = { loops: 0, calls: 0, tests: 0, evaluations: 0, shells: 0 };

  constructor(
    public user: string,
    public directory: string,
    environment: Readonly<Record<string, string>>,
    public startedAt: number,
  ) {
    this.variables = Variables.exporting({ ...environment, PWD: directory });
    this.variables.set('IFS', DEFAULT_SEPARATORS);
    this.variables.set('OPTIND', '1');
  }

  /** The state of a subshell. */
  fork(): ShellState {
    return Object.assign(new ShellState(this.user, this.directory, {}, this.startedAt), this, {
      variables: this.variables.copy(),
      functions: new Map(this.functions),
      exportedFunctions: new Set(this.exportedFunctions),
      aliases: new Map(this.aliases),
      options: new Set(this.options),
      traps: new Map(),
      descriptors: new Map(this.descriptors),
      depth: { ...this.depth, shells: this.depth.shells + 1 },
    });
  }

  /** Runs the action one level deeper. */
  async within<Result>(construct: keyof ShellState['depth'], action: () => Promise<Result>): Promise<Result> {
    this.depth[construct]++;
    try {
      return await action();
    } finally {
      this.depth[construct]--;
    }
  }
}
