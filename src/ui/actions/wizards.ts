import type * as Wizards from '../wizards/index.ts';

/** A first visit needs none of the dialogs, so they load on demand. */
export const wizards = (): Promise<typeof Wizards> => import('../wizards/index.ts');

/** The `run` of an action that opens a dialog. */
export function inWizards(open: (loaded: typeof Wizards) => Promise<void>): () => Promise<void> {
  return () => wizards().then(open);
}
