// Student code is a stranger's code, so the whole machine lives in a child process that may touch little of the host.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, mkdirSync, mkdtempSync, realpathSync, rmSync, statSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { dirname, join, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { siteBeside } from './locations.ts';

export interface RunRequest {
  readonly script: string;
  readonly home: string;
  readonly out?: string;
  readonly coach?: string;
}

export interface MachineRequest extends RunRequest {
  /** An empty folder for data too large to keep in memory. */
  readonly scratch: string;
}

/** Resolves to the script's exit status. */
export async function runScript(request: RunRequest): Promise<number> {
  const paths = checkedPaths(request);
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'howdah-')));
  try {
    return await runMachine({ ...paths, scratch });
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function checkedPaths({ script, home, out, coach }: RunRequest): RunRequest {
  if (!statSync(script, { throwIfNoEntry: false })?.isFile()) throw new Error(`${script} is not a file`);
  if (!statSync(home, { throwIfNoEntry: false })?.isDirectory()) throw new Error(`${home} is not a folder`);
  const refuseOverlap = (from: string, to: string): void => {
    if (isWithin(from, to) || isWithin(to, from)) throw new Error('--out and --home must be separate folders');
  };
  if (out !== undefined) {
    refuseOverlap(resolve(home), resolve(out));
    mkdirSync(out, { recursive: true });
    refuseOverlap(realpathSync(home), realpathSync(out));
  }
  if (coach !== undefined) appendFileSync(coach, '');
  const real = (path?: string): string | undefined => path && realpathSync(path);
  return { script: realpathSync(script), home: realpathSync(home), out: real(out), coach: real(coach) };
}

const isWithin = (folder: string, path: string): boolean => join(path, sep).startsWith(join(folder, sep));

async function runMachine(request: MachineRequest): Promise<number> {
  const { script, home, out, coach, scratch } = request;
  const code = dirname(fileURLToPath(import.meta.url));
  const writable = [scratch, out, coach].filter((path) => path !== undefined);
  const readable = [code, siteBeside(import.meta.url), script, home, ...writable];
  const flags = [
    process.allowedNodeEnvironmentFlags.has('--permission') ? '--permission' : '--experimental-permission',
    '--allow-worker',
    '--no-warnings',
    ...readable.map((path) => `--allow-fs-read=${path}`),
    ...writable.map((path) => `--allow-fs-write=${path}`),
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
