/** An explanation for the student. Notes travel beside stdout and stderr, never in them. */
export interface Note {
  /** Stable, in kebab case. */
  readonly id: string;
  readonly kind: 'mistake' | 'tip';
  readonly message: string;
  readonly file?: string;
  readonly line?: number;
  /** From 0 to 1, for a wait. The note is sent again as it grows, and goes away at 1. */
  readonly progress?: number;
  /** A mechanical fix, offered as a button. */
  readonly fix?: { readonly label: string; readonly command: string };
}
