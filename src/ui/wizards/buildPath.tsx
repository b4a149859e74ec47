import { type ReactNode, useState } from 'react';
import { buildPathOf } from '../../build/buildPath.ts';
import type { Project } from '../../build/projects.ts';
import { nameOf } from '../../disk/paths.ts';
import { commandToCompile } from '../../engine/workbench/commandsToBuild.ts';
import { currentJavaProject } from '../actions/currentProject.ts';
import { engine } from '../engine/engine.ts';
import { type Close, Dialog, showDialog } from '../kit/dialogs.tsx';
import { Libraries, pickJars } from './Libraries.tsx';

export async function editBuildPath(): Promise<void> {
  const project = await currentJavaProject('build path');
  const libraries = await showDialog<readonly string[]>((close) => <BuildPathDialog project={project} close={close} />);
  if (libraries) await engine.projects.setLibraries(project.folder, libraries);
}

export async function addExternalArchives(): Promise<void> {
  const { folder, buildPath } = await currentJavaProject('build path');
  const jars = await pickJars();
  if (jars) await engine.projects.setLibraries(folder, [...buildPath.libraries, ...jars]);
}

function BuildPathDialog({ project, close }: { project: Project; close: Close<readonly string[]> }): ReactNode {
  const [libraries, setLibraries] = useState(project.buildPath.libraries);
  return (
    <Dialog
      isWide
      title={`Properties for ${nameOf(project.folder)}`}
      description="Java Build Path: the jars whose classes this project may import."
      confirm="Apply and Close"
      commands={project.sources.length > 0 ? [commandToCompile({ ...project, buildPath: buildPathOf(libraries) })] : []}
      onConfirm={() => close(libraries)}
      onCancel={close}
    >
      <Libraries libraries={libraries} onChange={setLibraries} />
    </Dialog>
  );
}
