// Handouts right-click in the editor to run a program.
import { editor } from 'monaco-editor/editor';
import type { Launcher } from '../../build/runConfigurations.ts';
import { runAs } from '../actions/run.ts';
import { perform } from '../kit/actions.ts';

const LABELS: readonly (readonly [Launcher, string])[] = [
  ['java', 'Run As > Java Application'],
  ['hadoop', 'Run As > Run on Hadoop'],
];

for (const [launcher, label] of LABELS) {
  editor.addEditorAction({
    id: `howdah.runAs.${launcher}`,
    label,
    precondition: 'editorLangId == java || editorLangId == typescript',
    contextMenuGroupId: '9_run',
    run: () => perform({ run: () => runAs(launcher) }),
  });
}
