// What drivers and tasks tell whoever watches the machine.
import type { Frame } from '../../java/runtime/stackFrames.ts';
import type { LateSetting } from '../conf/lateSettings.ts';
import type { JobSubmission } from './protocol.ts';

export interface JobSubmitted extends Pick<JobSubmission, 'settings' | 'reduces'> {
  readonly kind: 'job-submitted';
  readonly jobId: string;
  /** The labels of the first few splits. */
  readonly splits: readonly string[];
  /** The driver's own frames, innermost first. */
  readonly stack: readonly Frame[];
  readonly lateSettings: readonly LateSetting[];
}

export type JobObservation =
  | JobSubmitted
  | { readonly kind: 'map-sampled'; readonly jobId: string; readonly run: Uint8Array }
  | { readonly kind: 'values-reread'; readonly jobId: string; readonly place?: Frame };

export interface ObserverService {
  observe(observation: JobObservation): Promise<void> | void;
}

export const OBSERVER = 'observer';
