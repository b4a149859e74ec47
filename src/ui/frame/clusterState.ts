import type { ClusterState } from '../../engine/workbench/ClusterView.ts';
import { engine } from '../engine/engine.ts';
import { useEngine } from '../engine/useEngine.ts';

const ask = (): Promise<ClusterState> => engine.cluster.state();

export const useClusterState = (): ClusterState | undefined => useEngine(ask);
