// The files that Monaco holds: those in tabs, and the other sources of their projects, so that imports resolve.
import { editor, MarkerSeverity } from 'monaco-editor/editor';
import { engine } from '../engine/engine.ts';
import { useRevision } from '../engine/useEngine.ts';
import { setProblems } from '../panel/problems.ts';
import { Document } from './Document.ts';
import { neighboursOf } from './neighbours.ts';
import { closeFile, idOf, type LabFile, openFile, useTabs } from './tabs.ts';

const documents = new Map<string, Promise<Document>>();

export function documentOf(file: LabFile): Promise<Document> {
  const id = idOf(file);
  if (!documents.has(id)) {
    const loading = load(file);
    documents.set(id, loading);
    loading
      .then(
        () => loadNeighbours(file),
        () => documents.delete(id),
      )
      .catch(console.error);
  }
  return documents.get(id)!;
}

const isTypeScript = ({ path }: LabFile): boolean => path.endsWith('.ts');

async function load(file: LabFile): Promise<Document> {
  if (isTypeScript(file)) await (await import('./typescript.ts')).prepareTypeScript();
  return new Document(file, await engine[file.place].read(file.path));
}

async function loadNeighbours(file: LabFile): Promise<void> {
  if (file.place === 'disk' && isTypeScript(file)) await documentsAt(await neighboursOf(file.path));
}

/** Files that cannot be read are left out. */
export async function documentsAt(paths: readonly string[]): Promise<Document[]> {
  const loaded = await Promise.allSettled(paths.map((path) => documentOf({ place: 'disk', path })));
  return loaded.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : []));
}

/** For a tab that has never been in front, and so has no document. */
async function closeIfGone(file: LabFile): Promise<void> {
  if (!documents.has(idOf(file)) && (await engine[file.place].version(file.path)) === undefined) closeFile(file);
}

async function followDisk(): Promise<void> {
  for (const [id, loading] of new Map(documents)) {
    const document = await loading.catch(() => undefined);
    // A file that may no longer be read stays as it was last seen.
    if (!document || document.model.isDisposed() || (await document.refresh().catch(() => true))) continue;
    closeFile(document.file);
    documents.delete(id);
    document.model.dispose();
  }
  await Promise.allSettled(useTabs.getState().files.map(closeIfGone));
  const shown = useTabs.getState().files.filter((file) => documents.has(idOf(file)));
  await Promise.allSettled(shown.map(loadNeighbours));
}

useRevision.subscribe(() => void followDisk());

// Monaco keeps the markers of a file that has gone, and they would stay in Problems.
editor.onWillDisposeModel((model) => {
  for (const { owner } of editor.getModelMarkers({ resource: model.uri })) editor.setModelMarkers(model, owner, []);
});

editor.onDidChangeMarkers(() => {
  const markers = editor.getModelMarkers({}).filter(({ resource }) => resource.scheme === 'file');
  setProblems(
    markers
      .filter(({ severity }) => severity >= MarkerSeverity.Warning)
      .map(({ resource, severity, message, startLineNumber, startColumn }) => ({
        path: resource.path,
        isError: severity === MarkerSeverity.Error,
        message,
        position: { lineNumber: startLineNumber, column: startColumn },
      })),
  );
});

// "Go to definition" into another of the student's files.
editor.registerEditorOpener({
  openCodeEditor(_, resource, target) {
    const file: LabFile = { place: 'disk', path: resource.path };
    if (!documents.has(idOf(file))) return false;
    const isRange = target && 'startLineNumber' in target;
    openFile(file, isRange ? { lineNumber: target.startLineNumber, column: target.startColumn } : target);
    return true;
  },
});
