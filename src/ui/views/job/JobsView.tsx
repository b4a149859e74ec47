import './job.css';
import { Workflow } from 'lucide-react';
import { Tabs } from 'radix-ui';
import { type ReactNode, useCallback, useState } from 'react';
import type { JobSummary } from '../../../cluster/yarn/Yarn.ts';
import type { JobPicture } from '../../../engine/workbench/JobsView.ts';
import { describeDuration } from '../../../platform/durations.ts';
import { engine } from '../../engine/engine.ts';
import { useEngine } from '../../engine/useEngine.ts';
import { EmptyState } from '../../kit/EmptyState.tsx';
import { showView, useSubjects } from '../showView.ts';
import { describeState, StateIcon } from '../StateIcon.tsx';
import { ViewFrame } from '../ViewFrame.tsx';
import { nameOfAttempt } from './attempts.ts';
import { Counters } from './Counters.tsx';
import { Flow } from './Flow.tsx';
import { Logs } from './Logs.tsx';
import { Settings } from './Settings.tsx';
import { Timeline } from './Timeline.tsx';

const askForJobs = (): Promise<JobSummary[]> => engine.jobs.list();

export default function JobsView(): ReactNode {
  const jobs = useEngine(askForJobs);
  const chosen = useSubjects((subjects) => subjects.jobs);
  const jobId = (jobs?.find(({ id }) => id === chosen) ?? jobs?.at(0))?.id ?? '';
  const job = useEngine(useCallback(() => engine.jobs.picture(jobId), [jobId]));
  if (jobs?.length === 0) {
    return (
      <EmptyState icon={Workflow} title="No job has run on the cluster yet">
        Press Run, or use <code>hadoop jar</code>, and see here what became of your data.
      </EmptyState>
    );
  }
  if (!jobs || !job) return undefined;
  const { report, until } = job;
  const toolbar = (
    <>
      <History jobs={jobs} shown={jobId} />
      <StateIcon state={report.state} />
      <span className="truncated">
        {describeState(report.state)} · {describeDuration(until - report.started)} · user {report.user}
      </span>
    </>
  );
  return (
    <ViewFrame toolbar={toolbar}>
      <Pages job={job} />
    </ViewFrame>
  );
}

function History({ jobs, shown }: { readonly jobs: readonly JobSummary[]; readonly shown: string }): ReactNode {
  // Choosing the latest job means following the latest, so that the next run shows by itself.
  const choose = (id: string): void => showView('jobs', id === jobs[0].id ? undefined : id);
  return (
    <select className="job-history" aria-label="Job" value={shown} onChange={({ target }) => choose(target.value)}>
      {jobs.map(({ id, name, state }) => (
        <option key={id} value={id}>
          {name} · {id} {state !== 'SUCCEEDED' && `· ${describeState(state)}`}
        </option>
      ))}
    </select>
  );
}

function Pages({ job }: { readonly job: JobPicture }): ReactNode {
  const [page, setPage] = useState('flow');
  const [attemptId, setAttemptId] = useState<string>();
  const showLog = (id: string): void => {
    setAttemptId(id);
    setPage('logs');
  };
  const pages = [
    ['flow', 'Data Flow', <Flow key="flow" job={job} showLog={showLog} />],
    ['timeline', 'Timeline', <Timeline key="timeline" job={job} showLog={showLog} />],
    ['logs', 'Task Logs', <Logs key="logs" job={job} attemptId={attemptId} showLog={showLog} />],
    ['counters', 'Counters', <Counters key="counters" groups={job.counters} />],
    ['settings', 'Configuration', <Settings key="settings" settings={job.settings} />],
  ] as const;
  return (
    <Tabs.Root className="job" value={page} onValueChange={setPage}>
      <Tabs.List className="job-pages" aria-label="About the job">
        {pages.map(([value, label]) => (
          <Tabs.Trigger key={value} value={value}>
            {label}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      <Tabs.Content className="view-body" value={page}>
        {page !== 'logs' && <Trouble job={job} showLog={showLog} />}
        {pages.find(([value]) => value === page)![2]}
      </Tabs.Content>
    </Tabs.Root>
  );
}

function Trouble({ job, showLog }: { readonly job: JobPicture; showLog(this: void, id: string): void }): ReactNode {
  const { state, diagnostics } = job.report;
  if (state !== 'FAILED' && state !== 'KILLED') return undefined;
  const failed = job.attempts.findLast((attempt) => attempt.state === 'FAILED');
  return (
    <p className="view-notice failing">
      {(failed?.diagnostics ?? diagnostics).split('\n')[0]}{' '}
      {failed && (
        <button type="button" className="link" onClick={() => showLog(failed.id)}>
          See the log of {nameOfAttempt(failed)}
        </button>
      )}
    </p>
  );
}
