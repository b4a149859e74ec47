import { create } from 'zustand';
import type { OutlineEntry } from '../../java/service/protocol.ts';
import type { Position } from './tabs.ts';

/** The outline of each Java file that has been shown, by the file's id. */
export const useOutlines = create<Partial<Record<string, readonly (OutlineEntry & { position: Position })[]>>>(
  () => ({}),
);
