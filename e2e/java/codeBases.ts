// Our compiler builds two code bases that were written without it in mind. Maven supplies them when the check runs.
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { readJar } from '../../src/java/jar/jar.ts';
import { APACHE_EXAMPLES, fetchJar } from './maven.ts';
import { type Check, HERE, HOWDAH, REFERENCE, run } from './tools.ts';

const LANG = 'org.apache.commons:commons-lang3:3.18.0';

/** It needs a database server's classes. The examples' driver names it, so an empty class takes its place. */
const DATABASE_EXAMPLE = 'org/apache/hadoop/examples/DBCountPageView.java';
const EMPTY_DATABASE_EXAMPLE = 'package org.apache.hadoop.examples; class DBCountPageView { }';

/** Builds a code base with the lab's `javac`, and gives the folder of its classes to `inspect`. */
async function withBuild(
  coordinates: string,
  options: string,
  inspect: (classes: string) => Promise<string>,
): Promise<string> {
  const entries = readJar(readFileSync(await fetchJar(coordinates, 'sources')));
  const sources = [...entries.values()].filter(({ name }) => name.endsWith('.java'));
  const scratch = mkdtempSync(join(tmpdir(), 'code-base-'));
  const [home, out, script] = ['home', 'out', 'build.sh'].map((name) => join(scratch, name));
  try {
    for (const source of sources) {
      mkdirSync(dirname(join(home, source.name)), { recursive: true });
      writeFileSync(join(home, source.name), source.name === DATABASE_EXAMPLE ? EMPTY_DATABASE_EXAMPLE : source.read());
    }
    writeFileSync(script, `javac -g ${options} -d classes ${sources.map(({ name }) => name).join(' ')}\n`);
    await run('node', HOWDAH, 'run', script, '--home', home, '--out', out);
    return await inspect(join(out, 'classes'));
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

async function hadoopJars(): Promise<string> {
  const folder = join(REFERENCE, 'hadoop/lib');
  if (!existsSync(folder)) await run(join(HERE, '../reference/hadoop-reference'), 'install');
  return `${folder}/*`;
}

/** The classes that keep to the parts of the JDK that the lab has. */
const TRANSLATED_CLASSES = [
  'ArrayUtils',
  'BooleanUtils',
  'CharSequenceUtils',
  'CharSetUtils',
  'CharUtils',
  'Conversion',
  'Range',
  'RegExUtils',
  'StringEscapeUtils',
  'StringUtils',
  'math.Fraction',
  'math.IEEE754rUtils',
  'text.WordUtils',
  'tuple.Pair',
];

/** Runs the released jar on the real JVM and on the translator. */
async function compareMachines(): Promise<string> {
  const scratch = mkdtempSync(join(tmpdir(), 'code-base-'));
  const [home, script] = ['home', 'print.sh'].map((name) => join(scratch, name));
  const args = ['-Dfile.encoding=UTF-8', 'CompareBuilds', '--print', ...TRANSLATED_CLASSES];
  try {
    await run('javac', '-encoding', 'UTF-8', '-d', home, join(HERE, 'CompareBuilds.java'));
    copyFileSync(await fetchJar(LANG), join(home, 'lang.jar'));
    writeFileSync(script, `java -cp .:lang.jar ${args.join(' ')}\n`);
    const expected = (await run('java', '-cp', [home, join(home, 'lang.jar')].join(delimiter), ...args)).split('\n');
    const actual = (await run('node', HOWDAH, 'run', script, '--home', home)).split('\n');
    const differences = expected.flatMap((line, index) =>
      line === actual[index] ? [] : [`expected ${line}\nactual   ${actual[index]}`],
    );
    if (differences.length > 0) throw new Error(`${differences.length} differ\n${differences.slice(0, 10).join('\n')}`);
    return `${expected.length} calls answer as on the real JVM`;
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

export const codeBases: Check[] = [
  { name: 'released commons-lang3 on the translator', run: compareMachines },
  {
    name: 'commons-lang3',
    run: () =>
      withBuild(LANG, '', async (classes) => {
        const verified = await run('java', join(HERE, 'Verify.java'), classes);
        return `${verified}; ${await run('java', join(HERE, 'CompareBuilds.java'), classes, await fetchJar(LANG))}`;
      }),
  },
  {
    name: 'hadoop-mapreduce-examples',
    run: () =>
      withBuild(APACHE_EXAMPLES, '-classpath hadoop-core.jar', async (classes) =>
        run('java', '-cp', await hadoopJars(), join(HERE, 'Verify.java'), classes),
      ),
  },
];
