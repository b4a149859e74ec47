// What Run does, as the commands that a student would type.
import { languageOf, type Project, type ProjectClass } from '../../build/projects.ts';
import { type RunConfiguration, splitArguments } from '../../build/runConfigurations.ts';
import { nameOf } from '../../disk/paths.ts';
import { commandLineOf, quotedIfNeeded as quote } from '../../shell/text/quoting.ts';
import { commandsToCompile, commandsToPack, HADOOP_CLIENT, ownLibrariesOf } from './commandsToBuild.ts';

const SHOWN_LINES = 1000;

const plainNameOf = ({ folder }: Project): string => nameOf(folder).replace(/[^\w.-]|^-/g, '_');

/** The name of the jar that Run writes into the project's folder. */
export const runJarOf = (project: Project): string => `${plainNameOf(project)}.jar`;

/** Builds the project and runs a class as configured. */
export function commandsToRun(project: Project, main: ProjectClass, configuration: RunConfiguration): string[] {
  const args = splitArguments(configuration.programArguments);
  const options = splitArguments(configuration.vmArguments);
  if (configuration.launcher === 'java' && languageOf(main.path) === 'java') {
    const classPath = [
      'bin',
      ...(project.resources.length > 0 ? ['src'] : []),
      ...(project.buildPath.hasHadoop ? HADOOP_CLIENT : []),
      ...ownLibrariesOf(project),
    ];
    const java = ['java', ...options, '-cp', classPath.join(':'), main.name, ...args];
    return [...commandsToCompile(project), commandLineOf(java)];
  }
  const environment = options.length > 0 ? `HADOOP_CLIENT_OPTS=${quote(options.join(' '))} ` : '';
  return [...commandsToPackForRun(project, main), environment + hadoopJar(project, main, args)];
}

/** Builds the project, runs a driver on the project's `input` folder, and prints the result. */
export function commandsToRunOnInput(project: Project, main: ProjectClass): string[] {
  // This folder is the button's own, so replacing it costs the student nothing.
  const folder = `/tmp/run/${plainNameOf(project)}`;
  return [
    ...commandsToPackForRun(project, main),
    `hadoop fs -rm -r -f ${folder} && hadoop fs -mkdir -p ${folder} && hadoop fs -put input ${folder}`,
    hadoopJar(project, main, [`${folder}/input`, `${folder}/output`]),
    `hadoop fs -text '${folder}/output/part-*' | head -n ${SHOWN_LINES}`,
  ];
}

const commandsToPackForRun = (project: Project, main: ProjectClass): string[] =>
  commandsToPack(project, { path: runJarOf(project), language: languageOf(main.path), isRunnable: true });

const hadoopJar = (project: Project, main: ProjectClass, args: readonly string[]): string =>
  commandLineOf(['hadoop', 'jar', runJarOf(project), main.name, ...args]);
