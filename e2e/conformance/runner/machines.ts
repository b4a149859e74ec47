// The two machines that a script runs on.
import { spawn, type SpawnOptions } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

export interface Printed {
  readonly stdout: string;
  readonly stderr: string;
}

export type Machine = (script: string, home: string) => Promise<Printed>;

export const REFERENCE_KIT = fileURLToPath(new URL('../../reference/hadoop-reference', import.meta.url));
const root = process.env.HADOOP_REFERENCE ?? `${homedir()}/.cache/hadoop-reference`;

const hadoop = `${root}/hadoop`;

export const referenceEnvironment = (home: string): Record<string, string> => ({
  PATH: `${hadoop}/bin:${process.env.PATH}`,
  HOME: home,
  USER: 'hadoop',
  LANG: 'C.UTF-8',
  TZ: 'UTC',
  HADOOP_HOME: hadoop,
  HADOOP_REFERENCE: root,
});

export const reference: Machine = async (script, home) => {
  const needsCluster = /(^|[\s|(;/])(hadoop (?!classpath)|hdfs |yarn |mapred )/m.test(readFileSync(script, 'utf8'));
  // One cluster serves one case at a time.
  const prepare = needsCluster
    ? `exec 9> "${root}/lock"; flock 9; "${REFERENCE_KIT}" status >&2 && "${REFERENCE_KIT}" reset || exit; `
    : '';
  const command = `${prepare}umask 022; timeout 600 bash "${script}"`;
  const { stdout, stderr } = await capture('bash', ['-c', command], { cwd: home, env: referenceEnvironment(home) });
  const asLab = (printed: string): string =>
    printed
      .replaceAll(home, '/home/hadoop')
      .replaceAll(hadoop, '/usr/local/hadoop')
      .replaceAll(new RegExp(`${script}: line \\d+`, 'g'), 'bash');
  return { stdout: asLab(stdout), stderr: asLab(stderr) };
};

/** Takes the words that start Howdah, such as `node dist/cli/howdah.js`. */
export function howdah([program, ...words]: readonly string[], ...options: string[]): Machine {
  return (script, home) => capture(program, [...words, 'run', script, '--home', home, ...options], { timeout: 60_000 });
}

async function capture(program: string, args: string[], options: SpawnOptions): Promise<Printed> {
  const child = spawn(program, args, { ...options, stdio: ['pipe', 'pipe', 'pipe'] });
  child.stdin.end();
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr)]);
  return { stdout, stderr };
}
