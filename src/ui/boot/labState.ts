import { create } from 'zustand';

export type Stage =
  | { readonly name: 'starting' | 'ready' | 'handed over' }
  | { readonly name: 'occupied'; takeOver(this: void): void }
  | { readonly name: 'failed'; readonly reason: string };

interface LabState {
  readonly stage: Stage;
  /** Why the student's work is not being saved. */
  readonly unsaved?: string;
}

export const useLabState = create<LabState>(() => ({ stage: { name: 'starting' } }));
