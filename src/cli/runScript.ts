// Student code is a stranger's code, so the whole machine lives in a child process that may touch little of the host.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { dirname, join, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

export interface RunRequest {
  readonly script: string;
  readonly home: string;
  readonly out?: string;
  readonly coach?: string;
}

export interface MachineRequest {
  readonly home: string;
  /** The one folder that the machine may write to. The other paths are in it. */
  readonly scratch: string;
  readonly script: string;
  readonly out?: string;
  readonly notes: string;
}

/** Resolves to the script's exit status. */
export async function runScript({ script, home, out, coach }: RunRequest): Promise<number> {
  checkPaths({ script, home, out });
  if (coach !== undefined) appendFileSync(coach, '');
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'howdah-')));
  try {
    const request = {
      home: realpathSync(home),
      scratch,
      script: join(scratch, 'script'),
      out: out && join(scratch, 'out'),
      notes: join(scratch, 'notes'),
    };
    writeFileSync(request.script, readFileSync(script));
    writeFileSync(request.notes, '');
    const status = await runMachine(request);
    if (coach !== undefined) appendFileSync(coach, readFileSync(request.notes));
    if (request.out && existsSync(request.out)) cpSync(request.out, out!, { recursive: true });
    return status;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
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

async function runMachine(request: MachineRequest): Promise<number> {
  const code = dirname(fileURLToPath(import.meta.url));
  const readable = [dirname(code), request.home, request.scratch].map((folder) => join(folder, sep));
  // Node 20 loses track of an allowed folder that lies within another.
  const outermost = readable.filter(
    (folder) => !readable.some((other) => other !== folder && folder.startsWith(other)),
  );
  const flags = [
    process.allowedNodeEnvironmentFlags.has('--permission') ? '--permission' : '--experimental-permission',
    '--allow-worker',
    '--no-warnings',
    ...outermost.map((folder) => `--allow-fs-read=${folder}*`),
    `--allow-fs-write=${join(request.scratch, '*')}`,
  ];
  const child = spawn(process.execPath, [...flags, join(code, 'machine.js'), JSON.stringify(request)], {
    env: {},
    stdio: 'inherit',
  });
  // Outlive the child, to remove its scratch folder.
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => child.kill(signal));
  const [status, signal] = (await once(child, 'exit')) as [number | null, NodeJS.Signals];
  return status ?? 128 + constants.signals[signal];
}
