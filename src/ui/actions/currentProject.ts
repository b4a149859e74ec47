import type { Project } from '../../build/projects.ts';
import { nameOf } from '../../disk/paths.ts';
import { saveDrafts } from '../editor/drafts.ts';
import { engine } from '../engine/engine.ts';
import { projectOfTarget, useSelection } from '../explorer/selection.ts';

/** The project that was selected or edited last, with all that was typed into it saved. */
export async function currentProjectFolder(): Promise<string> {
  await saveDrafts();
  const folders = await engine.projects.list();
  if (folders.length === 0) throw new Error('There is no project yet. Make one with File > New > Map/Reduce Project.');
  const selected = projectOfTarget(useSelection.getState().inProject);
  const folder = folders.length === 1 ? folders[0] : folders.find((candidate) => candidate === selected);
  if (!folder) throw new Error('Click a project in the Package Explorer first.');
  return folder;
}

export const currentProject = async (): Promise<Project> => engine.projects.describe(await currentProjectFolder());

/** @param need What only a Java project has. */
export async function currentJavaProject(need: string): Promise<Project> {
  const project = await currentProject();
  if (project.language !== 'java')
    throw new Error(`${nameOf(project.folder)} is a TypeScript project, and has no ${need}.`);
  return project;
}
