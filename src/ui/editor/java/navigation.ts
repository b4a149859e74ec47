// Finding one's way: declarations, references, folds and the outline.
import { type editor, languages } from 'monaco-editor/editor';
import { useOutlines } from '../outlines.ts';
import { idOf } from '../tabs.ts';
import { cursorAt } from './projects.ts';
import { locationOf } from './ranges.ts';
import { javaService } from './service.ts';

export const definition: languages.DefinitionProvider = {
  async provideDefinition(model, position) {
    const found = await javaService().definition(await cursorAt(model, position));
    return found && locationOf(found);
  },
};

export const references: languages.ReferenceProvider = {
  async provideReferences(model, position) {
    const found = await javaService().references(await cursorAt(model, position));
    return found.flatMap((location) => locationOf(location) ?? []);
  },
};

export const folding: languages.FoldingRangeProvider = {
  async provideFoldingRanges(model) {
    const folds = await javaService().folds(model.getValue());
    if (model.isDisposed()) return [];
    return folds.map(({ start, end, isImports }) => ({
      start: model.getPositionAt(start).lineNumber,
      end: model.getPositionAt(end).lineNumber,
      kind: isImports ? languages.FoldingRangeKind.Imports : undefined,
    }));
  },
};

export async function updateOutline(model: editor.ITextModel): Promise<void> {
  const entries = await javaService().outline(model.getValue());
  if (model.isDisposed()) return;
  const outline = entries.map((entry) => ({ ...entry, position: model.getPositionAt(entry.nameStart) }));
  useOutlines.setState({ [idOf({ place: 'disk', path: model.uri.path })]: outline });
}
