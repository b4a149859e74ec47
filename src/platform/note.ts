/** An explanation for the student. Notes travel beside stdout and stderr, never in them. */
export interface Note {
  /** Stable, in kebab case. */
  readonly id: string;
  readonly kind: 'mistake' | 'tip';
  readonly message: string;
  readonly file?: string;
  readonly line?: number;
  /** A mechanical fix, offered as a button. */
  readonly fix?: { readonly label: string; readonly command: string };
}
