// The editor's part of the menu bar, in Eclipse's words and with its keys.
import type { editor } from 'monaco-editor/editor';
import { create } from 'zustand';
import type { Action, Submenu } from '../kit/actions.ts';
import { activeFile } from './tabs.ts';

/** Monaco, once it has loaded and while a file is open. */
export const useEditorView = create<{ view?: editor.IStandaloneCodeEditor }>(() => ({}));

const JAVA = /\.java$/;
const CODE = /\.(java|ts)$/;

function editorAction(label: string, keys: string, id: string, files = CODE): Action {
  const { view } = useEditorView.getState();
  const file = activeFile();
  const run = (): void => {
    view?.focus();
    view?.trigger('menu', `editor.action.${id}`, undefined);
  };
  // A closing menu takes the focus back, which would dismiss whatever the action had opened.
  return {
    label,
    keys,
    disabled: !view || file?.place !== 'disk' || !files.test(file.path),
    run: () => setTimeout(run),
  };
}

export function sourceMenu(): Submenu {
  return {
    label: 'Source',
    items: [
      editorAction('Quick Fix', 'Ctrl+1', 'quickFix'),
      editorAction('Content Assist', 'Ctrl+Space', 'triggerSuggest'),
      'separator',
      editorAction('Organize Imports', 'Ctrl+Shift+O', 'organizeImports', JAVA),
      editorAction('Format', 'Ctrl+Shift+F', 'formatDocument'),
      editorAction('Toggle Comment', 'Ctrl+/', 'commentLine'),
      'separator',
      editorAction('Open Declaration', 'F3', 'revealDefinition'),
      editorAction('References', 'Ctrl+Shift+G', 'referenceSearch.trigger'),
      editorAction('Rename…', 'Alt+Shift+R', 'rename'),
    ],
  };
}
