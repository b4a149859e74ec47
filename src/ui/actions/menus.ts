// The menu bar. The keys that it shows also work while it is closed.
import { Download, Moon, PanelRight, Play, Save, Square, Upload } from 'lucide-react';
import { parentOf } from '../../disk/paths.ts';
import { HOME } from '../../platform/places.ts';
import { saveDrafts } from '../editor/drafts.ts';
import { activeFile, closeFile } from '../editor/tabs.ts';
import { toggleGuide } from '../guide/guideState.ts';
import type { Action, MenuItem, Submenu } from '../kit/MenuItems.tsx';
import { isRunning, stopConsole } from '../panel/console.ts';
import { showPanel } from '../panel/panelState.ts';
import { runInTerminal } from '../panel/terminal.ts';
import { toggleTheme } from '../styles/theme.ts';
import { newItems } from './fileMenu.ts';
import { runProject } from './run.ts';
import { download, pickAndUpload } from './transfer.ts';

const inTerminal = (label: string, command: string): Action => ({ label, command, run: () => runInTerminal(command) });

export function menus(): Submenu[] {
  return [
    { label: 'File', items: fileItems() },
    {
      label: 'Run',
      items: [
        { label: 'Run', icon: Play, keys: 'Ctrl+F11', run: runProject },
        { label: 'Stop', icon: Square, disabled: !isRunning(), run: stopConsole },
      ],
    },
    {
      label: 'Cluster',
      items: [
        inTerminal('Report', 'hdfs dfsadmin -report'),
        inTerminal('Check the File System', 'hdfs fsck /'),
        'separator',
        inTerminal('Enter Safe Mode', 'hdfs dfsadmin -safemode enter'),
        inTerminal('Leave Safe Mode', 'hdfs dfsadmin -safemode leave'),
        'separator',
        inTerminal('Start All Daemons', 'start-all.sh'),
        inTerminal('Stop All Daemons', 'stop-all.sh'),
      ],
    },
    {
      label: 'Window',
      items: [
        {
          label: 'Show View',
          items: [
            { label: 'Terminal', run: () => showPanel('terminal') },
            { label: 'Problems', run: () => showPanel('problems') },
            { label: 'Console', run: () => showPanel('console') },
          ],
        },
        { label: 'Show or Hide the Lesson', icon: PanelRight, run: toggleGuide },
        { label: 'Switch Light and Dark', icon: Moon, run: toggleTheme },
      ],
    },
  ];
}

function fileItems(): MenuItem[] {
  const file = activeFile();
  const folder = file?.place === 'disk' ? parentOf(file.path) : HOME;
  return [
    { label: 'New', items: newItems({ place: 'disk', path: folder }) },
    'separator',
    { label: 'Save', icon: Save, keys: 'Ctrl+S', run: saveDrafts },
    { label: 'Close', disabled: !file, run: () => file && closeFile(file) },
    'separator',
    { label: 'Upload Files…', icon: Upload, run: () => pickAndUpload(HOME) },
    { label: 'Download', icon: Download, disabled: !file, run: () => file && download(file) },
  ];
}

const actionsIn = (items: readonly MenuItem[]): Action[] =>
  items.flatMap((item) => (item === 'separator' ? [] : 'items' in item ? actionsIn(item.items) : [item]));

export function runShortcut(event: KeyboardEvent): void {
  const { ctrlKey, metaKey, altKey, shiftKey, key } = event;
  const name = key.length === 1 ? key.toUpperCase() : key;
  const keys = [(ctrlKey || metaKey) && 'Ctrl', altKey && 'Alt', shiftKey && 'Shift', name].filter(Boolean).join('+');
  const action = actionsIn(menus()).find((candidate) => candidate.keys === keys);
  if (!action || action.disabled) return;
  event.preventDefault();
  event.stopPropagation();
  action.run();
}
