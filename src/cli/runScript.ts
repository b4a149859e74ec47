import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { Cell } from './Cell.ts';

export interface RunRequest {
  readonly script: string;
  readonly home: string;
  readonly out?: string;
  readonly coach?: string;
}

/** Paths in the machine's cell. */
export interface MachineRequest {
  readonly home: string;
  readonly scratch: string;
  readonly script: string;
  readonly notes: string;
  readonly isCoached: boolean;
  readonly out?: string;
}

/** Resolves to the script's exit status. */
export async function runScript({ script, home, out, coach }: RunRequest): Promise<number> {
  checkPaths({ script, home, out });
  if (coach !== undefined) appendFileSync(coach, '');
  const cell = new Cell();
  try {
    const { scratch } = cell;
    const request: MachineRequest = {
      home: cell.show(home, 'home'),
      scratch,
      script: join(scratch, 'script'),
      notes: join(scratch, 'notes'),
      isCoached: coach !== undefined,
      out: out && join(scratch, 'out'),
    };
    writeFileSync(request.script, readFileSync(script));
    writeFileSync(request.notes, '');
    const status = await cell.run('machine.js', request);
    if (coach !== undefined) appendFileSync(coach, readFileSync(request.notes));
    if (request.out && existsSync(request.out)) cpSync(request.out, out!, { recursive: true });
    return status;
  } finally {
    cell.remove();
  }
}

function checkPaths({ script, home, out }: RunRequest): void {
  if (statSync(script, { throwIfNoEntry: false })?.isDirectory() ?? true) throw new Error(`${script} is not a file`);
  if (!statSync(home, { throwIfNoEntry: false })?.isDirectory()) throw new Error(`${home} is not a folder`);
  if (out === undefined) return;
  const [from, to] = [home, out].map((folder) =>
    join(existsSync(folder) ? realpathSync(folder) : resolve(folder), sep),
  );
  if (from.startsWith(to) || to.startsWith(from)) throw new Error('--out and --home must be separate folders');
  mkdirSync(out, { recursive: true });
}
