// The outline and the folds of a file.
import { Flag, has } from '../compiler/model/flags.ts';
import { missingName } from '../compiler/parser/Parser.ts';
import type { ClassDeclaration, Declaration, Node } from '../compiler/syntax/tree.ts';
import type { Fold, OutlineEntry } from './protocol.ts';
import { nodesIn, parseAlone } from './syntax.ts';

export function outlineOf(text: string): OutlineEntry[] {
  const textOf = (node?: Node): string => (node ? text.slice(node.start, node.end).replace(/\s+/g, ' ') : '');
  const entriesOf = (node: Declaration, owners: readonly ClassDeclaration[]): OutlineEntry[] => {
    if (node.kind === 'Initializer' || node.name === missingName) return [];
    const entry = { name: node.name, depth: owners.length, nameStart: node.caret };
    switch (node.kind) {
      case 'Class': {
        const kind = node.form === 'interface' || node.form === 'enum' ? node.form : 'class';
        const members = [...node.components, ...node.members].flatMap((member) => entriesOf(member, [...owners, node]));
        return [{ ...entry, kind, detail: '', nameStart: node.nameStart }, ...members];
      }
      case 'Method': {
        const detail = `(${node.parameters.map(({ typeTree }) => textOf(typeTree)).join(', ')})`;
        return [
          node.returnType
            ? { ...entry, kind: 'method', detail }
            : { ...entry, kind: 'constructor', name: owners.at(-1)!.name, detail },
        ];
      }
      case 'Variable':
        return [
          has(node.modifiers, Flag.Enum)
            ? { ...entry, kind: 'constant', detail: '' }
            : { ...entry, kind: 'field', detail: ` : ${textOf(node.typeTree)}` },
        ];
    }
  };
  return parseAlone(text).unit.classes.flatMap((declaration) => entriesOf(declaration, []));
}

/** A fold of a body ends before its last line, so that the closing brace stays in sight. */
export function foldsOf(text: string): Fold[] {
  const { unit } = parseAlone(text);
  const { imports } = unit;
  const bodies = nodesIn(unit)
    .filter(({ kind }) => ['Class', 'Block', 'Switch', 'SwitchExpression'].includes(kind))
    .map((node) => ({
      start: node.kind === 'Class' ? node.nameStart : node.start,
      end: text.lastIndexOf('\n', node.end - 1),
      isImports: false,
    }));
  const importFolds =
    imports.length > 0 ? [{ start: imports[0].start, end: imports.at(-1)!.end, isImports: true }] : [];
  return [...importFolds, ...bodies].filter(({ start, end }) => text.slice(start, Math.max(start, end)).includes('\n'));
}
