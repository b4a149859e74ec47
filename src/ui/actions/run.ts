import { projectOf } from '../../build/projects.ts';
import { nameOf } from '../../disk/paths.ts';
import { saveDrafts } from '../editor/drafts.ts';
import { activeFile } from '../editor/tabs.ts';
import { engine } from '../engine/engine.ts';
import { showFailure } from '../kit/Failure.tsx';
import { runInConsole } from '../panel/console.ts';

let lastRun: string | undefined;

/** Runs the project of the file in front. While that is in no project, as a result is, runs the last one again. */
export async function runProject(): Promise<void> {
  const file = activeFile();
  const path = file?.place === 'disk' && projectOf(file.path) ? file.path : lastRun;
  if (path === undefined) return showFailure('Open a file of a project in the Package Explorer, then press Run.');
  await saveDrafts();
  try {
    const commands = await engine.projects.commandsToRun(path);
    lastRun = path;
    await runInConsole(nameOf(projectOf(path)!), commands);
  } catch (error) {
    showFailure((error as Error).message);
  }
}
