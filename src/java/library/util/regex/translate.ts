// Rewrites a Java regular expression as a JavaScript one for the `u` flag.
import { anyCharacter, escapedAnchor, lineEnd, lineStart } from './anchors.ts';
import { readClass, readEscape } from './characterClasses.ts';
import { rangeOf } from './CharacterSet.ts';
import { CASE_INSENSITIVE, INLINE_FLAGS } from './flags.ts';
import { END, PatternReader } from './PatternReader.ts';

interface Fragment {
  readonly source: string;
  readonly mayBeEmpty: boolean;
  /** The only text that it matches, if that is all it does. */
  readonly literal?: string;
}

export interface Translation extends Fragment {
  /** The JavaScript number of each Java group, from group 0. Atomic groups take numbers in between. */
  readonly groups: readonly number[];
  readonly groupNames: ReadonlyMap<string, number>;
  readonly capturesNothing: boolean;
  /** Only the `i` flag makes a back reference ignore case. */
  readonly needsIgnoreCase: boolean;
}

const consuming = (source: string): Fragment => ({ source, mayBeEmpty: false });
const possiblyEmpty = (source: string): Fragment => ({ source, mayBeEmpty: true });

const LINE_BREAK = String.raw`(?:\r\n|[\n-\r\x85\u2028\u2029])`;
/** Groups are written with these marks until the end, when their numbers are known. */
const GROUP_MARK = /<(open|reference) (\w+)>/g;

class Translator {
  readonly #reader: PatternReader;
  readonly #groupNames = new Map<string, number>();
  #groupCount = 0;
  #atomicCount = 0;
  #isLookingBehind = false;
  #needsIgnoreCase = false;

  constructor(pattern: string, flags: number) {
    this.#reader = new PatternReader(pattern, flags);
  }

  translate(): Translation {
    const whole = this.#alternatives();
    if (this.#reader.peek() !== END) throw this.#reader.error("Unmatched closing ')'");
    if (this.#reader.isPastEnd) throw this.#reader.error('Unexpected internal error');
    const opened = [...whole.source.matchAll(GROUP_MARK)].filter(([, kind]) => kind === 'open');
    const ids = ['0', ...opened.map(([, , id]) => id)];
    const source = whole.source.replace(GROUP_MARK, (_, kind: string, id: string) => {
      if (kind === 'open') return '(';
      return ids.includes(id) ? `(?:\\${ids.indexOf(id)})` : '[]';
    });
    return {
      ...whole,
      source,
      groups: Array.from({ length: this.#groupCount + 1 }, (_, group) => ids.indexOf(`${group}`)),
      groupNames: this.#groupNames,
      capturesNothing: opened.length === 0,
      needsIgnoreCase: this.#needsIgnoreCase,
    };
  }

  #alternatives(): Fragment {
    const first = this.#sequence();
    if (!this.#reader.accept('|')) return first;
    const rest = this.#alternatives();
    return { source: `${first.source}|${rest.source}`, mayBeEmpty: first.mayBeEmpty || rest.mayBeEmpty };
  }

  #sequence(): Fragment {
    const parts: Fragment[] = [];
    while (![END, '|', ')'].includes(this.#reader.peek())) {
      const atom = this.#atom();
      if (atom) parts.push(this.#quantified(atom));
    }
    return {
      source: parts.map((part) => part.source).join(''),
      mayBeEmpty: parts.every((part) => part.mayBeEmpty),
      literal: parts.every((part) => part.literal) ? parts.map((part) => part.literal).join('') : undefined,
    };
  }

  /** Nothing, for a group that only sets flags. */
  #atom(): Fragment | undefined {
    const reader = this.#reader;
    if (reader.peek() === '{') return possiblyEmpty('');
    const character = reader.read();
    if ('*+?'.includes(character)) throw reader.error(`Dangling meta character '${character}'`);
    if (character === '(') return this.#group();
    if (character === '[') return consuming(readClass(reader).source);
    if (character === '\\') return this.#escape();
    if (character === '.') return consuming(anyCharacter(reader.flags));
    if (character === '^') return possiblyEmpty(lineStart(reader.flags));
    if (character === '$') return possiblyEmpty(lineEnd(reader.flags));
    return this.#character(character.codePointAt(0)!);
  }

  #character(code: number): Fragment {
    const literal = this.#reader.has(CASE_INSENSITIVE) ? undefined : String.fromCodePoint(code);
    return { ...consuming(rangeOf(code, code, this.#reader.flags).source), literal };
  }

  #escape(): Fragment {
    const reader = this.#reader;
    const letter = reader.readRaw();
    const anchor = escapedAnchor(letter, reader.flags);
    if (anchor) return possiblyEmpty(anchor);
    if (letter === 'R') return consuming(LINE_BREAK);
    if (letter === 'k') return this.#reference(this.#referencedName());
    if (/[1-9]/.test(letter)) return this.#reference(this.#referencedNumber(letter));
    reader.position--;
    const escaped = readEscape(reader);
    return typeof escaped === 'number' ? this.#character(escaped) : consuming(escaped.source);
  }

  #reference(group: number): Fragment {
    this.#needsIgnoreCase ||= this.#reader.has(CASE_INSENSITIVE);
    return possiblyEmpty(`<reference ${group}>`);
  }

  /** Takes as many digits as still name a group. */
  #referencedNumber(digits: string): number {
    const next = this.#reader.peek();
    const continues = /\d/.test(next) && Number(digits + next) <= this.#groupCount;
    return continues ? this.#referencedNumber(digits + this.#reader.read()) : Number(digits);
  }

  #referencedName(): number {
    if (this.#reader.read() !== '<') throw this.#reader.error("\\k is not followed by '<' for named capturing group");
    const name = this.#groupName();
    const group = this.#groupNames.get(name);
    if (group === undefined) throw this.#reader.error(`named capturing group <${name}> does not exist`);
    return group;
  }

  #groupName(): string {
    const reader = this.#reader;
    if (!/[a-zA-Z]/.test(reader.peek()))
      throw reader.errorAhead('capturing group name does not start with a Latin letter');
    const name = reader.readWhile(/[a-zA-Z\d]/);
    if (reader.read() !== '>') throw reader.error("named capturing group is missing trailing '>'");
    return name;
  }

  #group(): Fragment | undefined {
    const reader = this.#reader;
    if (!reader.accept('?')) return this.#body(`<open ${++this.#groupCount}>`);
    if (reader.accept('>')) return this.#atomic(this.#body('(?:'));
    const isBehind = reader.accept('<');
    if (/[=!]/.test(reader.peek())) return this.#lookaround(isBehind);
    if (!isBehind) return this.#flagGroup();
    const name = this.#groupName();
    if (this.#groupNames.has(name)) throw reader.error(`Named capturing group <${name}> is already defined`);
    this.#groupNames.set(name, ++this.#groupCount);
    return this.#body(`<open ${this.#groupCount}>`);
  }

  #lookaround(isBehind: boolean): Fragment {
    const wasLookingBehind = this.#isLookingBehind;
    this.#isLookingBehind = isBehind;
    const { source } = this.#body(`(?${isBehind ? '<' : ''}${this.#reader.read()}`);
    this.#isLookingBehind = wasLookingBehind;
    return possiblyEmpty(source);
  }

  #flagGroup(): Fragment | undefined {
    const reader = this.#reader;
    if (/[$@]/.test(reader.peek())) throw reader.errorAhead('Unknown group type');
    const outerFlags = reader.flags;
    while (INLINE_FLAGS[reader.peek()]) reader.flags |= INLINE_FLAGS[reader.read()]!;
    if (reader.accept('-')) while (INLINE_FLAGS[reader.peek()]) reader.flags &= ~INLINE_FLAGS[reader.read()]!;
    if (reader.accept(')')) return undefined;
    if (reader.read() !== ':') throw reader.error('Unknown inline modifier');
    return this.#body('(?:', outerFlags);
  }

  #body(opening: string, outerFlags = this.#reader.flags): Fragment {
    const { source, mayBeEmpty } = this.#alternatives();
    if (this.#reader.read() !== ')') throw this.#reader.error('Unclosed group');
    this.#reader.flags = outerFlags;
    return { source: `${opening}${source})`, mayBeEmpty };
  }

  /** A lookahead never backtracks, and a reference consumes what it saw. Lookbehinds run backwards and cannot use it. */
  #atomic(fragment: Fragment): Fragment {
    if (this.#isLookingBehind) return fragment;
    const id = `atomic${this.#atomicCount++}`;
    return { source: `(?=<open ${id}>${fragment.source}))<reference ${id}>`, mayBeEmpty: fragment.mayBeEmpty };
  }

  #quantified(atom: Fragment): Fragment {
    const reader = this.#reader;
    if (!/[*+?{]/.test(reader.peek())) return atom;
    const quantifier = reader.accept('{') ? this.#bounds() : reader.read();
    const source = `(?:${atom.source})${quantifier}`;
    const mayBeEmpty = atom.mayBeEmpty || /^(?:[*?]|\{0)/.test(quantifier);
    if (reader.accept('+')) return this.#atomic({ source, mayBeEmpty });
    return { source: reader.accept('?') ? `${source}?` : source, mayBeEmpty };
  }

  #bounds(): string {
    const reader = this.#reader;
    const least = reader.readWhile(/\d/);
    if (least === '') throw reader.errorAhead('Illegal repetition');
    const most = reader.accept(',') ? reader.readWhile(/\d/) : least;
    if (reader.read() !== '}') throw reader.error('Unclosed counted closure');
    if (most !== '' && Number(most) < Number(least)) throw reader.error('Illegal repetition range');
    return `{${least},${most}}`;
  }
}

export const translate = (pattern: string, flags: number): Translation => new Translator(pattern, flags).translate();
