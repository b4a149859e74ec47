// Apache's own examples jar, run on Howdah, must give the results that real Hadoop gave. Maven supplies the jar.
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { createTwoFilesPatch } from 'diff';
import { EXAMPLES_JAR } from '../../src/engine/examples.ts';
import { findCases, play, stepsOf } from '../conformance/runner/cases.ts';
import { howdah, type Machine } from '../conformance/runner/machines.ts';
import { render } from '../conformance/runner/transcript.ts';
import { APACHE_EXAMPLES, fetchJar } from '../java/maven.ts';
import { HOWDAH } from '../java/tools.ts';

const CASES = ['e2e/conformance/cases/examples', 'e2e/examples/cases'];

const jar = await fetchJar(APACHE_EXAMPLES);
const lab = howdah([process.execPath, HOWDAH]);

/** Apache's jar takes the place of ours. If it cannot, no command runs, so the case fails. */
const withApacheJar: Machine = (script, home) => {
  copyFileSync(jar, join(home, 'apache.jar'));
  writeFileSync(script, `mv apache.jar $HADOOP_HOME/${EXAMPLES_JAR} || exit\n${readFileSync(script, 'utf8')}`);
  return lab(script, home);
};

for (const folder of CASES.flatMap(findCases)) {
  const [recorded, played] = [render(stepsOf(folder)), render(await play(folder, withApacheJar))];
  console.log(`${recorded === played ? 'ok     ' : 'FAILED '} ${relative('e2e', folder)}`);
  if (recorded === played) continue;
  console.log(createTwoFilesPatch('real Hadoop', 'Howdah', recorded, played));
  process.exitCode = 1;
}
