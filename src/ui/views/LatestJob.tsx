import type { ReactNode } from 'react';
import { useClusterState } from '../frame/clusterState.ts';
import { showView } from './showView.ts';
import { StateIcon } from './StateIcon.tsx';

/** Keeps the latest job one click away. The view never opens by itself, since it would cover the student's code. */
export function LatestJob(): ReactNode {
  const job = useClusterState()?.latestJob;
  return (
    job && (
      <button type="button" className="latest-job" title={`${job.name} (${job.id})`} onClick={() => showView('jobs')}>
        <StateIcon state={job.state} />
        Show job
      </button>
    )
  );
}
