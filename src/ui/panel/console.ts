import { create } from 'zustand';
import { CONSOLE } from '../../engine/workbench/screens.ts';
import { saveDrafts } from '../editor/drafts.ts';
import { engine } from '../engine/engine.ts';
import { showPanel } from './panelState.ts';
import { screenNamed } from './Screen.ts';

export interface ConsoleRun {
  readonly title: string;
  /** Undefined while it runs. */
  readonly end?: { readonly status: number; readonly milliseconds: number };
}

export const useConsole = create<{ run?: ConsoleRun }>(() => ({}));

export const isRunning = ({ run } = useConsole.getState()): boolean => run !== undefined && !run.end;

/** Runs the commands one after another, in place of whatever ran before. Resolves to the exit status. */
export async function runInConsole(title: string, commands: readonly string[]): Promise<number> {
  const run = { title };
  const start = performance.now();
  useConsole.setState({ run });
  showPanel('console');
  await saveDrafts();
  screenNamed(CONSOLE).xterm.reset();
  const status = await engine.scripts.inConsole(commands);
  const end = { status, milliseconds: performance.now() - start };
  if (useConsole.getState().run === run) useConsole.setState({ run: { title, end } });
  return status;
}

export const stopConsole = (): Promise<void> => engine.scripts.stop();
