// Lays out a file in Eclipse's manner. Only the blanks between tokens change, and the author's own line breaks stay.
import { type Token, words } from '../../compiler/lexer/tokens.ts';
import { INDENT } from '../edits.ts';
import { Refusal } from '../protocol.ts';
import { parseAlone, tokensOf } from '../syntax.ts';
import { Layout } from './Layout.ts';

const TIGHT_BEFORE = words('; , ) [ ] . :: ...');
const TIGHT_AFTER = words('( [ . :: @');
const CALLED = words('identifier this super');
const CLOSING_ANGLES = words('> >> >>>');
const FOLLOWS_BRACE = words('else catch finally while');
const CONTINUATION_DEPTH = 2;
const COMMENT_OR_BLANKS = /\/\/[^\r\n]*|\/\*[^]*?\*\/|\s+/g;

export function format(text: string): string {
  const { unit, log } = parseAlone(text);
  const fault = log.diagnostics.find(({ severity }) => severity === 'error');
  if (fault) throw new Refusal(`Correct line ${unit.source.lineOf(fault.caret)} first: ${fault.text}`);
  const tokens = tokensOf(text);
  const layout = new Layout(unit, tokens);
  let depth = 0;
  const pieces = tokens.map((token, index) => {
    const previous = tokens.at(index === 0 ? tokens.length : index - 1);
    const start = layout.starts.get(token.start);
    depth = start?.depth ?? depth;
    const isJoined = !start && (token.kind === '{' || (previous?.kind === '}' && FOLLOWS_BRACE.has(token.kind)));
    const indent = INDENT.repeat(start || isJoined ? depth : depth + CONTINUATION_DEPTH);
    const written = text.slice(previous?.end ?? 0, token.start);
    const gap = layOutGap(isJoined && !written.trim() ? '' : written, {
      indent,
      commentIndent: token.kind === '}' ? indent + INDENT : indent,
      breaks: start?.breaks ?? 0,
      space: previous && touch(layout, previous, token) ? '' : ' ',
    });
    return gap + text.slice(token.start, token.end);
  });
  const ending = layOutGap(text.slice(tokens.at(-1)?.end), { indent: '', commentIndent: '', breaks: 1, space: '' });
  return `${(pieces.join('') + ending).trim()}\n`;
}

function touch({ tightAfter, operators }: Layout, previous: Token, token: Token): boolean {
  const isAngle = ({ kind, start }: Token): boolean =>
    (kind === '<' || CLOSING_ANGLES.has(kind)) && !operators.has(start);
  // `- -x` must not become `--x`.
  if (tightAfter.has(previous.end)) return !(/^[+-]$/.test(previous.kind) && token.kind.startsWith(previous.kind));
  if (TIGHT_BEFORE.has(token.kind) || TIGHT_AFTER.has(previous.kind)) return true;
  if (isAngle(token)) return token.kind !== '<' || previous.kind === 'identifier';
  if (isAngle(previous)) return previous.kind === '<' || token.kind === '(';
  if (token.kind === '(') return CALLED.has(previous.kind) && previous.name !== 'yield';
  // The lexer knows `non-sealed` as three tokens.
  const isHyphen = [previous, token].some(({ kind, start }) => kind === '-' && !operators.has(start));
  if (isHyphen && (previous.name === 'non' || token.name === 'sealed')) return true;
  return previous.kind === '{' && token.kind === '}';
}

interface GapStyle {
  readonly indent: string;
  readonly commentIndent: string;
  /** The line breaks that the gap gets if it has none. */
  readonly breaks: number;
  /** What parts the two tokens if they share a line. */
  readonly space: string;
}

/** Keeps the comments between two tokens, and at most one empty line. */
function layOutGap(written: string, { indent, commentIndent, breaks, space }: GapStyle): string {
  const addedBreaks = written.includes('\n') ? '' : '\n'.repeat(breaks);
  let result = '';
  let pendingBreaks = addedBreaks;
  for (const [piece] of written.matchAll(COMMENT_OR_BLANKS)) {
    if (piece.startsWith('/')) {
      result +=
        (pendingBreaks ? pendingBreaks + commentIndent : ' ') +
        piece.trimEnd().replace(/\r?\n[ \t]*\*/g, `\n${commentIndent} *`);
      pendingBreaks = addedBreaks.slice(0, 1);
    } else if (!addedBreaks) {
      pendingBreaks = piece.replace(/[^\n]/g, '').slice(0, 2);
    }
  }
  if (pendingBreaks) return result + pendingBreaks + indent;
  return result ? `${result} ` : space;
}
