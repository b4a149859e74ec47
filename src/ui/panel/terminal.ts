import { TERMINAL } from '../../engine/workbench/screens.ts';
import { saveDrafts } from '../editor/drafts.ts';
import { engine } from '../engine/engine.ts';
import { showPanel } from './panelState.ts';
import { screenNamed } from './Screen.ts';

const started = new Set<string>();

/** Shows a terminal in `container`, and starts its shell the first time. */
export async function attachTerminal(name: string, container: HTMLElement): Promise<void> {
  const screen = screenNamed(name);
  await screen.showIn(container);
  if (started.has(name)) return;
  started.add(name);
  const { xterm } = screen;
  // The saves form one queue, so the keys stay in order.
  xterm.onData((keys) => void saveDrafts().then(() => engine.terminals.type(name, keys)));
  xterm.onResize(({ cols, rows }) => void engine.terminals.resize(name, cols, rows));
  await engine.terminals.open(name, xterm.cols, xterm.rows);
}

/** Types a command into the terminal and presses Enter. */
export async function runInTerminal(command: string): Promise<void> {
  showPanel('terminal');
  await saveDrafts();
  await engine.terminals.enter(TERMINAL, command);
  screenNamed(TERMINAL).xterm.focus();
}
