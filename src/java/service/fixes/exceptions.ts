import type { Type } from '../../compiler/model/types.ts';
import { pathAt } from '../../compiler/query/positions.ts';
import type { Node } from '../../compiler/syntax/tree.ts';
import { isChecked, isHandled } from '../../compiler/types/exceptions.ts';
import { overriddenBy } from '../../compiler/types/members.ts';
import { INDENT, indentAt, insertion, replacement } from '../edits.ts';
import { Imports } from '../Imports.ts';
import type { Fix } from '../protocol.ts';
import { nodesIn, tokensOf } from '../syntax.ts';
import { typeText } from '../typeText.ts';
import { editFix, type FixSite } from './FixSite.ts';

interface Unreported {
  /** The nodes around the call or the `throw`, outermost first. */
  readonly around: readonly Node[];
  readonly types: readonly Type[];
}

/** javac names one exception for each call, but the cure must cover all that it throws. */
function unreportedAt({ unit, errors }: FixSite): Unreported | undefined {
  const error = errors.find(({ text }) => text.startsWith('unreported exception'));
  if (!error) return undefined;
  const around = pathAt(unit, error.caret);
  const thrower = around.findLast((node) => 'args' in node || node.kind === 'Throw');
  const thrown = thrower?.kind === 'Throw' ? [thrower.exception.type] : (thrower?.invocation?.type.thrown ?? []);
  const handled = around.flatMap((node) => handledBy(node, error.caret));
  const types = thrown
    .filter((type) => isChecked(type) && !isHandled(type, handled))
    .filter(
      (type, _, all) =>
        !isHandled(
          type,
          all.filter((other) => other !== type),
        ),
    );
  return types.length > 0 ? { around, types } : undefined;
}

function handledBy(node: Node, offset: number): readonly Type[] {
  if (node.kind === 'Method') return node.symbol.type.thrown;
  if (node.kind !== 'Try' || offset > node.body.end) return [];
  return node.catches.flatMap(({ typeTrees }) => typeTrees.map(({ type }) => type));
}

function namesOf({ around, types }: Unreported, imports: Imports): string[] {
  const nameOf = imports.namerIn(around.findLast((node) => node.kind === 'Class')!);
  return types.map((type) => typeText(type, nameOf));
}

export function addThrows(site: FixSite): Fix[] {
  const unreported = unreportedAt(site);
  const method = unreported?.around.findLast(({ kind }) => kind === 'Method' || kind === 'Lambda' || kind === 'Class');
  if (!unreported || method?.kind !== 'Method' || !method.body) return [];
  const isForbidden = overriddenBy(method.symbol).some(({ type }) =>
    unreported.types.some((thrown) => !isHandled(thrown, type.thrown)),
  );
  if (isForbidden) return [];
  const imports = new Imports(site.unit);
  const names = namesOf(unreported, imports).join(', ');
  const { end } = tokensOf(site.unit.source.text.slice(0, method.body.start)).at(-1)!;
  const clause = insertion(end, `${method.thrown.length > 0 ? ',' : ' throws'} ${names}`);
  return [editFix(`Add throws declaration: ${names}`, [...imports.edits, clause])];
}

export function surroundWithTry(site: FixSite): Fix[] {
  const unreported = unreportedAt(site);
  const depth = unreported?.around.findLastIndex(({ kind }) => ['Block', 'Lambda', 'Class'].includes(kind)) ?? -1;
  const [block, statement] = unreported?.around.slice(depth) ?? [];
  if (!unreported || block?.kind !== 'Block') return [];
  const { source } = site.unit;
  // A variable would go out of scope, so the rest of its block goes into the `try` with it.
  const range = {
    start: statement.start,
    end: (statement.kind === 'Variable' ? block.statements.at(-1)! : statement).end,
  };
  const imports = new Imports(site.unit);
  const indent = indentAt(source, range.start);
  const isTaken = nodesIn(site.unit).some(
    (node) => node.kind === 'Variable' && node.name === 'e' && node.symbol.role !== 'catchParameter',
  );
  const name = isTaken ? 'exception' : 'e';
  const lines = [
    'try {',
    INDENT + source.text.slice(range.start, range.end).replace(/\n(?=.)/g, `\n${INDENT}`),
    `} catch (${namesOf(unreported, imports).join(' | ')} ${name}) {`,
    `${INDENT}throw new RuntimeException(${name});`,
    '}',
  ];
  return [editFix('Surround with try/catch', [...imports.edits, replacement(range, lines.join(`\n${indent}`))])];
}
