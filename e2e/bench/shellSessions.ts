// Sessions on the `howdah` command and on real Hadoop. Both run one script, which takes its commands from stdin.
import { execFileSync, spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { REFERENCE_KIT, referenceEnvironment } from '../conformance/runner/machines.ts';
import type { OpenSession, Session } from './Session.ts';

const PROMPT = '@@prompt ';
const LOOP = `while read -r line; do eval "$line" < /dev/null; echo "${PROMPT}$?"; done`;

const LOCAL_MODE = {
  'fs.defaultFS': 'file:///',
  'mapreduce.framework.name': 'local',
  'mapreduce.local.map.tasks.maximum': 2,
  'mapreduce.local.reduce.tasks.maximum': 2,
  'mapreduce.client.completion.pollinterval': 20,
  'mapreduce.client.progressmonitor.pollinterval': 20,
};

export const howdahCommand: OpenSession = (home) => {
  const scratch = newScratch();
  const script = join(scratch, 'loop.sh');
  writeFileSync(script, LOOP);
  return converse(process.execPath, ['dist/cli/howdah.js', 'run', script, '--home', home], {}, scratch);
};

export const hadoopLocalMode: OpenSession = (home) => {
  const scratch = newScratch();
  const properties = Object.entries(LOCAL_MODE).map(
    ([name, value]) => `<property><name>${name}</name><value>${value}</value></property>`,
  );
  for (const file of ['core-site.xml', 'mapred-site.xml']) {
    writeFileSync(join(scratch, file), `<configuration>${properties.join('')}</configuration>`);
  }
  return onReference(home, scratch, { HADOOP_CONF_DIR: scratch });
};

export const hadoopYarn: OpenSession = (home) => {
  execFileSync(REFERENCE_KIT, ['reset'], { stdio: 'ignore' });
  return onReference(home, newScratch(), {});
};

const newScratch = (): string => mkdtempSync(join(tmpdir(), 'howdah-bench-'));

function onReference(home: string, scratch: string, variables: Record<string, string>): Promise<Session> {
  const cwd = join(scratch, 'home');
  cpSync(home, cwd, { recursive: true });
  return converse('bash', ['-c', LOOP], { cwd, env: { ...referenceEnvironment(cwd), ...variables } }, scratch);
}

async function converse(program: string, args: string[], options: SpawnOptions, scratch: string): Promise<Session> {
  const child = spawn(program, args, { ...options, stdio: ['pipe', 'pipe', 'pipe'] });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  let complaints = '';
  child.stderr.on('data', (chunk: Buffer) => (complaints = (complaints + chunk.toString()).slice(-4000)));
  const session: Session = {
    async run(command) {
      const start = performance.now();
      child.stdin.write(`${command}\n`);
      for (let printed = ''; ;) {
        const { value: line, done } = await lines.next();
        if (line === `${PROMPT}0`) return { seconds: (performance.now() - start) / 1000, printed };
        if (done || line.startsWith(PROMPT)) throw new Error(`${command} failed:\n${complaints}`);
        printed += `${line}\n`;
      }
    },
    async close() {
      child.stdin.end();
      if (child.exitCode === null) await once(child, 'exit');
      rmSync(scratch, { recursive: true });
    },
  };
  await session.run('true');
  return session;
}
