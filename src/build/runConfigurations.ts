// Each main class has one run configuration, kept in its project as an Eclipse `.launch` file.
import { formatElement, parseElements, XML_DECLARATION } from './eclipseXml.ts';

/** `java` runs a job in one process, on local files. `hadoop` runs it on the cluster, on HDFS. */
export type Launcher = 'java' | 'hadoop';

export interface RunConfiguration {
  readonly launcher: Launcher;
  /** As typed: blanks separate words, and quotes join them. */
  readonly programArguments: string;
  readonly vmArguments: string;
}

const KEYS = {
  launcher: 'howdah.LAUNCHER',
  mainClass: 'org.eclipse.jdt.launching.MAIN_TYPE',
  programArguments: 'org.eclipse.jdt.launching.PROGRAM_ARGUMENTS',
  vmArguments: 'org.eclipse.jdt.launching.VM_ARGUMENTS',
};

export const launchFileOf = (project: string, mainClass: string): string => `${project}/.settings/${mainClass}.launch`;

export function parseRunConfiguration(path: string, text: string): RunConfiguration {
  const values = new Map(parseElements(path, text).map(({ key, value }) => [key, value]));
  return {
    launcher: values.get(KEYS.launcher) === 'hadoop' ? 'hadoop' : 'java',
    programArguments: values.get(KEYS.programArguments) ?? '',
    vmArguments: values.get(KEYS.vmArguments) ?? '',
  };
}

export function formatRunConfiguration(mainClass: string, configuration: RunConfiguration): string {
  const values = { mainClass, ...configuration };
  const lines = Object.entries(KEYS).map(([name, key]) =>
    formatElement('stringAttribute', { key, value: values[name as keyof typeof KEYS] }),
  );
  const type = 'org.eclipse.jdt.launching.localJavaApplication';
  return `${XML_DECLARATION}<launchConfiguration type="${type}">\n${lines.join('')}</launchConfiguration>\n`;
}

/** No shell reads these words, so `*`, `$` and `;` are plain characters. Handouts often curl their quotes. */
export function splitArguments(typed: string): string[] {
  const words = typed.replace(/[“”]/g, '"').match(/(?:"[^"]*"?|[^\s"])+/g) ?? [];
  return words.map((word) => word.replaceAll('"', ''));
}
