// What the menus and the Run button act on: the row that was chosen last, or the file that is being edited.
import { create } from 'zustand';
import { projectOf } from '../../build/projects.ts';
import { parentOf } from '../../disk/paths.ts';
import { WORKSPACE } from '../../platform/places.ts';
import { activeFile, type LabFile, useTabs } from '../editor/tabs.ts';

/** What a row of the Package Explorer is, beyond a file or a folder. */
export type Role = 'project' | 'sources' | 'package' | 'libraries' | 'library';

export interface Target extends LabFile {
  /** A root is the folder that a tree shows. */
  readonly kind: 'file' | 'directory' | 'root';
  readonly role?: Role;
}

interface Selection {
  readonly target: Target;
  /** The latest target that was in a project. Looking at a result does not change what Run runs. */
  readonly inProject?: Target;
}

export const useSelection = create<Selection>(() => ({ target: { place: 'disk', path: WORKSPACE, kind: 'root' } }));

export const folderOf = ({ path, kind }: Target): string => (kind === 'file' ? parentOf(path) : path);

/** Unlike `projectOf`, this also knows a project's own folder. */
export const projectOfTarget = (target: Target | undefined): string | undefined =>
  target?.place === 'disk' ? projectOf(`${folderOf(target)}/`) : undefined;

export function select(target: Target): void {
  useSelection.setState(projectOfTarget(target) ? { target, inProject: target } : { target });
}

export function selectEditedFile(): void {
  const file = activeFile();
  if (file) select({ ...file, kind: 'file' });
}

selectEditedFile();
useTabs.subscribe(({ active }, before) => active !== before.active && selectEditedFile());
