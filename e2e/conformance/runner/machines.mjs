// The two machines that a script runs on. Each takes (script file, home folder) and returns { stdout, stderr }.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { fileURLToPath } from 'node:url';

const kit = fileURLToPath(new URL('../../reference/hadoop-reference', import.meta.url));
const root = process.env.HADOOP_REFERENCE ?? `${homedir()}/.cache/hadoop-reference`;
const limits = { encoding: 'utf8', input: '', maxBuffer: 2 ** 28, killSignal: 'SIGKILL' };

export function reference(script, home) {
  const hadoop = `${root}/hadoop`;
  const env = {
    PATH: `${hadoop}/bin:${process.env.PATH}`,
    HOME: home,
    USER: 'hadoop',
    LANG: 'C.UTF-8',
    TZ: 'UTC',
    HADOOP_HOME: hadoop,
    HADOOP_REFERENCE: root,
  };
  const needsCluster = /(^|[\s|(;/])(hadoop (?!classpath)|hdfs |yarn |mapred )/m.test(readFileSync(script, 'utf8'));
  // One cluster serves one case at a time.
  const prepare = needsCluster
    ? `exec 9> "${root}/lock"; flock 9; "${kit}" status >&2 && "${kit}" reset || exit; `
    : '';
  const { stdout, stderr } = spawnSync('bash', ['-c', `${prepare}umask 022; timeout 600 bash "${script}"`], {
    ...limits,
    cwd: home,
    env,
  });
  const asLab = (text) =>
    text
      .replaceAll(home, '/home/hadoop')
      .replaceAll(hadoop, '/usr/local/hadoop')
      .replaceAll(new RegExp(`${script}: line \\d+`, 'g'), 'bash');
  return { stdout: asLab(stdout), stderr: asLab(stderr) };
}

export const howdah = (command) => (script, home) =>
  spawnSync('bash', ['-c', `exec ${command} run "${script}" --home "${home}"`], { ...limits, timeout: 60_000 });
