// The Run button is a few ordinary commands, which the console shows so that the student can learn to type them.
import type { DiskService } from '../../disk/DiskService.ts';
import { nameOf } from '../../disk/paths.ts';
import { commandLineOf, quotedIfNeeded } from '../../shell/text/quoting.ts';
import { findFiles } from '../../build/findFiles.ts';
import { projectOf } from '../../build/projects.ts';

const SHOWN_LINES = 1000;

/** Builds the project of `path`, runs its driver on the project's `input` folder, and prints the result. */
export async function commandsToRun(
  path: string,
  disk: DiskService,
  read: (path: string) => Promise<string>,
): Promise<string[]> {
  const project = projectOf(path)!;
  const sources = findFiles(disk, project).filter((file) => /\.(java|ts)$/.test(file));
  const driver = await findDriver(sources.includes(path) ? [path, ...sources] : sources, read);
  if (!driver) throw new Error(`No class in ${nameOf(project)} has a main method, so there is nothing to run.`);
  if (!disk.status(`${project}/input`))
    throw new Error(`Give ${nameOf(project)} a folder named input, with a file in it.`);

  const name = nameOf(project).replace(/[^\w.-]/g, '_');
  const jar = `${name}.jar`;
  const files = sources.filter((file) => file.endsWith(driver.suffix)).map((file) => file.slice(project.length + 1));
  const build =
    driver.suffix === '.ts'
      ? [commandLineOf(['tsjar', '-o', jar, ...files])]
      : [`javac -cp $(hadoop classpath) -d bin ${commandLineOf(files)}`, `jar cf ${jar} -C bin .`];
  // This folder is the button's own, so replacing it costs the student nothing.
  const folder = `/tmp/run/${name}`;
  return [
    `cd ${quotedIfNeeded(project)}`,
    ...build,
    `hadoop fs -rm -r -f ${folder} && hadoop fs -mkdir -p ${folder} && hadoop fs -put input ${folder}`,
    commandLineOf(['hadoop', 'jar', jar, driver.mainClass, `${folder}/input`, `${folder}/output`]),
    `hadoop fs -text '${folder}/output/part-*' | head -n ${SHOWN_LINES}`,
  ];
}

async function findDriver(
  files: readonly string[],
  read: (path: string) => Promise<string>,
): Promise<{ mainClass: string; suffix: '.java' | '.ts' } | undefined> {
  for (const file of files) {
    const code = (await read(file)).replace(/"(?:\\.|[^"\\\n])*"|\/\/.*|\/\*[^]*?\*\//g, '');
    const main = code.search(/\bstatic\b[\w\s]*\bmain\s*\(/);
    if (main < 0) continue;
    if (file.endsWith('.ts')) {
      const mainClass = [...code.slice(0, main).matchAll(/\bclass\s+([\w$]+)/g)].at(-1)?.[1];
      if (mainClass) return { mainClass, suffix: '.ts' };
    } else {
      const packageName = /\bpackage\s+([\w.$]+)\s*;/.exec(code)?.[1];
      return {
        mainClass: `${packageName ? `${packageName}.` : ''}${nameOf(file).slice(0, -'.java'.length)}`,
        suffix: '.java',
      };
    }
  }
  return undefined;
}
