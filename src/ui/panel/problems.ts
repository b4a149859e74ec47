import { create } from 'zustand';
import type { Position } from '../editor/tabs.ts';

export interface Problem {
  readonly path: string;
  readonly position: Position;
  readonly message: string;
  readonly isError: boolean;
}

export const useProblems = create<{ problems: readonly Problem[] }>(() => ({ problems: [] }));

export const setProblems = (problems: readonly Problem[]): void => useProblems.setState({ problems });
