import { CircleCheck, CircleDashed, CircleSlash, CircleX, LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import type { JobState } from '../../hadoop/execution/protocol.ts';

const LOOKS = {
  WAITING: [CircleDashed, 'soft', 'waiting'],
  PREP: [LoaderCircle, 'spinning', 'starting'],
  RUNNING: [LoaderCircle, 'spinning', 'running'],
  SUCCEEDED: [CircleCheck, 'good', 'succeeded'],
  FAILED: [CircleX, 'bad', 'failed'],
  KILLED: [CircleSlash, 'gold', 'killed'],
} as const;

type State = JobState | 'WAITING';

export const describeState = (state: State): string => LOOKS[state][2];

/** Of a job, a task or an attempt. */
export function StateIcon({ state }: { readonly state: State }): ReactNode {
  const [Icon, className, label] = LOOKS[state];
  return <Icon className={className} role="img" aria-label={label} />;
}
