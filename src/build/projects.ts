// A project is any folder of the workspace. Its sources are in `src`, one folder a package.
import { WORKSPACE } from '../platform/places.ts';
import type { BuildPath } from './buildPath.ts';
import type { DeclaredClass } from './scanSource.ts';

export type Language = 'java' | 'typescript';

/** A Python project has scripts in place of classes. */
export type ProjectLanguage = Language | 'python';

export interface ProjectClass extends DeclaredClass {
  /** Of its source file. */
  readonly path: string;
}

/** What the wizards and the Run button need to know of a project. Paths are absolute. */
export interface Project {
  readonly folder: string;
  readonly language: Language;
  readonly sources: readonly string[];
  /** The other files of `src`, which go onto the class path. */
  readonly resources: readonly string[];
  readonly classes: readonly ProjectClass[];
  readonly buildPath: BuildPath;
  readonly usesHadoop: boolean;
  /** Whether it reads `System.in`. */
  readonly readsKeyboard: boolean;
  /** Whether its `input` folder holds a file. */
  readonly hasInput: boolean;
}

export const SUFFIXES = { java: '.java', typescript: '.ts' } as const;

export const isSource = (path: string): boolean => /\.(java|ts)$/.test(path);

export const languageOf = (source: string): Language => (source.endsWith('.ts') ? 'typescript' : 'java');

/** The folder of the project that a path is in. */
export function projectOf(path: string): string | undefined {
  if (!path.startsWith(`${WORKSPACE}/`)) return undefined;
  const end = path.indexOf('/', WORKSPACE.length + 1);
  return end < 0 ? undefined : path.slice(0, end);
}

export const sourceFolderOf = (project: string): string => `${project}/src`;

export const inputFolderOf = (project: string): string => `${project}/input`;

/** The package that a folder stands for: empty for `src` itself, and undefined outside of it. */
export function packageAt(folder: string): string | undefined {
  const project = projectOf(folder);
  if (!project || !`${folder}/`.startsWith(`${sourceFolderOf(project)}/`)) return undefined;
  return folder.slice(sourceFolderOf(project).length + 1).replaceAll('/', '.');
}

export const folderOfPackage = (project: string, name: string): string =>
  name ? `${sourceFolderOf(project)}/${name.replaceAll('.', '/')}` : sourceFolderOf(project);

export const qualified = (packageName: string, name: string): string => (packageName ? `${packageName}.${name}` : name);

export const mainClassesOf = ({ classes }: Project): ProjectClass[] => classes.filter(({ main }) => main);
