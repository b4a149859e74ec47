/** Finds the end of the text before the cursor, or the start of the text after it. */
export type Stretch = { readonly before: RegExp } | { readonly after: RegExp };

export const STRETCHES = {
  previousCharacter: { before: /\P{M}\p{M}*$/su },
  nextCharacter: { after: /^.\p{M}*/su },
  previousWord: { before: /[\p{L}\d]*[^\p{L}\d]*$/u },
  nextWord: { after: /^[^\p{L}\d]*[\p{L}\d]*/u },
  previousArgument: { before: /\S*\s*$/ },
  toStart: { before: /^.*/s },
  toEnd: { after: /^.*/s },
} as const;

/** The line that is being edited, as the text on each side of the cursor. */
export class Draft {
  after = '';

  constructor(public before = '') {}

  get text(): string {
    return this.before + this.after;
  }

  /** Returns what it removed. */
  cut(stretch: Stretch): string {
    if ('after' in stretch) {
      const removed = stretch.after.exec(this.after)?.[0] ?? '';
      this.after = this.after.slice(removed.length);
      return removed;
    }
    const removed = stretch.before.exec(this.before)?.[0] ?? '';
    this.before = this.before.slice(0, this.before.length - removed.length);
    return removed;
  }

  move(stretch: Stretch): void {
    const passed = this.cut(stretch);
    if ('after' in stretch) this.before += passed;
    else this.after = passed + this.after;
  }
}
