import type { SourceFile } from '../source/SourceFile.ts';
import type { Span } from '../syntax/tree.ts';
import type { Message } from './message.ts';
import { renderMessage } from './render.ts';

export interface Diagnostic extends Span {
  readonly severity: 'error' | 'warning';
  readonly source: SourceFile;
  /** The summary, then any lines of detail. */
  readonly text: string;
  /** The `-Xlint` key of a warning. */
  readonly category?: string;
}

/** A node, or a bare offset. */
export type Place = Span | number;

/** The warnings that are given without `-Xlint`. */
export const defaultLint: ReadonlySet<string> = new Set(['removal', 'dep-ann']);

/** Warnings that are summed up in a closing note unless `-Xlint` asks for them. */
const summarisedCategories = ['deprecation', 'unchecked'];

/** Gathers the diagnostics of one compilation. Like javac, it keeps only the first error at any one position. */
export class Log {
  readonly diagnostics: Diagnostic[] = [];
  /** The files that had warnings of a summarised category. */
  readonly summarised = new Map<string, Set<SourceFile>>(summarisedCategories.map((name) => [name, new Set()]));
  /** Some failure was explained in brief, and javac would point to `-Xdiags:verbose`. */
  hasSimplified = false;
  errorCount = 0;
  warningCount = 0;
  readonly #reported = new Set<string>();

  /** @param lint The enabled `-Xlint` keys. */
  constructor(readonly lint: ReadonlySet<string> = defaultLint) {}

  error(source: SourceFile, place: Place, text: Message | string): void {
    if (this.#add('error', source, place, text)) this.errorCount++;
  }

  /** An error that leaves out some of what is known about a failed call. */
  simplifiedError(source: SourceFile, place: Place, text: Message): void {
    const before = this.errorCount;
    this.error(source, place, text);
    this.hasSimplified ||= this.errorCount > before;
  }

  warning(source: SourceFile, place: Place, text: Message | string, category?: string): void {
    if (category && !this.lint.has(category)) this.summarised.get(category)?.add(source);
    else if (this.#add('warning', source, place, text, category)) this.warningCount++;
  }

  #add(
    severity: Diagnostic['severity'],
    source: SourceFile,
    place: Place,
    content: Message | string,
    category?: string,
  ): boolean {
    const { start, end, caret } = typeof place === 'number' ? { start: place, end: place, caret: place } : place;
    const text = typeof content === 'string' ? content : renderMessage(content);
    // A missing language feature is mentioned once a file.
    const key = text.includes('a preview feature')
      ? source.path + text
      : `${source.path}:${caret}:${severity === 'error' ? '' : text}`;
    if (this.#reported.has(key)) return false;
    this.#reported.add(key);
    this.diagnostics.push({ severity, source, start, end, caret, text, category });
    return true;
  }
}
