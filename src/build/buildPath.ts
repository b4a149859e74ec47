// A project's build path lives in Eclipse's own `.classpath`, so a project can go back and forth between the two.
import { parseXml, XmlElement } from '@rgrove/parse-xml';
import type { DiskService } from '../disk/DiskService.ts';
import { resolvePath } from '../disk/paths.ts';
import { namesHadoop } from '../java/javac/classPathEntries.ts';
import { HADOOP_JARS_FOLDER } from '../platform/places.ts';
import { findFiles } from './findFiles.ts';

export interface BuildPath {
  /** The jars, as absolute paths. */
  readonly libraries: readonly string[];
  /** Whether Hadoop's classes can be imported. */
  readonly hasHadoop: boolean;
}

/** The attributes of a `<classpathentry>`. */
type Entry = Readonly<Record<string, string>>;

const PLAIN_PROJECT: readonly Entry[] = [
  { kind: 'src', path: 'src' },
  { kind: 'con', path: 'org.eclipse.jdt.launching.JRE_CONTAINER' },
  { kind: 'output', path: 'bin' },
];

export const buildPathFileOf = (project: string): string => `${project}/.classpath`;

export const buildPathOf = (libraries: readonly string[]): BuildPath => ({
  libraries,
  hasHadoop: libraries.some(namesHadoop),
});

/** The jars that a job compiles against. */
export const hadoopJarsOn = (disk: DiskService): string[] =>
  findFiles(disk, HADOOP_JARS_FOLDER).filter((path) => path.endsWith('.jar') && !path.includes('examples'));

export function parseLibraries(project: string, text: string): string[] {
  const libraries = parseEntries(project, text).filter(({ kind, path }) => kind === 'lib' && path);
  return libraries.map(({ path }) => resolvePath(project, path));
}

/** The text of a `.classpath` with these libraries, and with all other entries of the `previous` one. */
export function formatBuildPath(project: string, libraries: readonly string[], previous?: string): string {
  const entries = previous === undefined ? PLAIN_PROJECT : parseEntries(project, previous);
  const entryOf = (library: string): Entry =>
    entries.find(({ kind, path }) => kind === 'lib' && path && resolvePath(project, path) === library) ?? {
      kind: 'lib',
      path: library.startsWith(`${project}/`) ? library.slice(project.length + 1) : library,
    };
  const lines = [...entries.filter(({ kind }) => kind !== 'lib'), ...Array.from(new Set(libraries), entryOf)];
  return `<?xml version="1.0" encoding="UTF-8"?>\n<classpath>\n${lines.map(formatEntry).join('')}</classpath>\n`;
}

function parseEntries(project: string, text: string): Entry[] {
  try {
    const elements = parseXml(text).root!.children.filter((child) => child instanceof XmlElement);
    return elements.map(({ attributes }) => attributes);
  } catch (cause) {
    const [reason] = (cause as Error).message.split('\n');
    throw new Error(`${buildPathFileOf(project)} is damaged: ${reason}. Repair it or delete it.`, { cause });
  }
}

function formatEntry(entry: Entry): string {
  const escaped = (value: string): string => value.replace(/[&<"\t\n]/g, (found) => `&#${found.charCodeAt(0)};`);
  const attributes = Object.entries(entry).map(([name, value]) => `${name}="${escaped(value)}"`);
  return `\t<classpathentry ${attributes.join(' ')}/>\n`;
}
