// Help while typing: completion, parameter hints and hover.
import { languages, Range } from 'monaco-editor/editor';
import type { Suggestion } from '../../../java/service/protocol.ts';
import { cursorAt } from './projects.ts';
import { editIn, proseOf, rangeIn } from './ranges.ts';
import { javaService } from './service.ts';

const { CompletionItemKind: Kind, CompletionItemInsertTextRule: InsertRule, CompletionItemTag: Tag } = languages;

const KINDS: Readonly<Record<Suggestion['kind'], languages.CompletionItemKind>> = {
  class: Kind.Class,
  interface: Kind.Interface,
  enum: Kind.Enum,
  constructor: Kind.Constructor,
  method: Kind.Method,
  field: Kind.Field,
  constant: Kind.Constant,
  variable: Kind.Variable,
  package: Kind.Module,
  keyword: Kind.Keyword,
  template: Kind.Snippet,
};

const SHOW_PARAMETERS = { id: 'editor.action.triggerParameterHints', title: 'Show Parameters' };

export const completion: languages.CompletionItemProvider = {
  triggerCharacters: ['.'],
  async provideCompletionItems(model, position) {
    const range = Range.fromPositions(
      position.with(undefined, model.getWordUntilPosition(position).startColumn),
      position,
    );
    const found = await javaService().suggestions(await cursorAt(model, position));
    if (model.isDisposed()) return undefined;
    const suggestions = found.map(({ kind, name, detail, type, summary, snippet, edits, rank, isDeprecated }) => ({
      range,
      kind: KINDS[kind],
      label: { label: name, detail, description: type },
      documentation: proseOf(summary),
      insertText: snippet ?? name,
      insertTextRules: snippet ? InsertRule.InsertAsSnippet : InsertRule.None,
      additionalTextEdits: edits?.map((edit) => editIn(model, edit)),
      sortText: `${String(rank).padStart(2, '0')}${name} ${String(detail?.length).padStart(3, '0')}`,
      tags: isDeprecated ? [Tag.Deprecated] : [],
      command: kind === 'method' && snippet?.includes('${1') ? SHOW_PARAMETERS : undefined,
    }));
    // Only the likeliest classes are listed, so each further letter asks again.
    return { suggestions, incomplete: found.some(({ kind }) => kind === 'class') };
  },
};

export const signatureHelp: languages.SignatureHelpProvider = {
  signatureHelpTriggerCharacters: ['(', ','],
  async provideSignatureHelp(model, position) {
    const help = await javaService().signatureHelp(await cursorAt(model, position));
    if (!help) return undefined;
    const signatures = help.signatures.map(({ label, parameters, summary }) => ({
      label,
      documentation: proseOf(summary),
      parameters: parameters.map(({ start, end }): languages.ParameterInformation => ({ label: [start, end] })),
    }));
    return { value: { ...help, signatures }, dispose: () => undefined };
  },
};

export const hover: languages.HoverProvider = {
  async provideHover(model, position) {
    const found = await javaService().hover(await cursorAt(model, position));
    if (!found || model.isDisposed()) return undefined;
    const contents = [{ value: `\`\`\`java\n${found.declaration}\n\`\`\`` }, proseOf(found.summary)];
    return { range: rangeIn(model, found), contents: contents.filter((part) => part !== undefined) };
  },
};
