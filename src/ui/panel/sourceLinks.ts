import type { ILinkProvider, Terminal } from '@xterm/xterm';
import { projectOf } from '../../build/projects.ts';
import { nameOf } from '../../disk/paths.ts';
import { HOME } from '../../platform/places.ts';
import { activeFile, openFile } from '../editor/tabs.ts';
import { engine } from '../engine/engine.ts';

const SOURCE_PLACE = /([\w$./-]+\.(?:java|ts|py))(?::|", line )(\d+)/g;

/** Makes `WordCount.java:21` in a compile error or a stack trace, or a line of a Python traceback, open that line. */
export function sourceLinks(xterm: Terminal): ILinkProvider {
  return {
    provideLinks(y, found) {
      const line = xterm.buffer.active.getLine(y - 1)?.translateToString() ?? '';
      found(
        Array.from(line.matchAll(SOURCE_PLACE), ({ 0: text, 1: file, 2: number, index }) => ({
          text,
          range: { start: { x: index + 1, y }, end: { x: index + text.length, y } },
          activate: () => void openSource(nameOf(file), Number(number)),
        })),
      );
    },
  };
}

/** A stack trace gives no folder, so a file of the project at hand is the best guess. */
export async function openSource(name: string, lineNumber: number): Promise<void> {
  const paths = await engine.disk.find(HOME, `/${name}`);
  const project = projectOf(activeFile()?.path ?? '');
  const path = paths.find((candidate) => projectOf(candidate) === project) ?? paths[0];
  if (path) openFile({ place: 'disk', path }, { lineNumber, column: 1 });
}
