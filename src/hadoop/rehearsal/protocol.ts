import type { Setting } from '../execution/protocol.ts';

export const REHEARSAL = 'rehearsal';
export const REHEARSAL_CLASS = 'org.apache.hadoop.rehearsal.Rehearsal';

export interface Brief {
  readonly settings: readonly Setting[];
  /** Samples of what the job's mappers wrote. */
  readonly runs: readonly Uint8Array[];
}

/** A line of output under changed conditions, and its counterpart under the plain ones. */
export interface Difference {
  readonly plain: string;
  readonly changed: string;
}

export type Finding =
  | ({ readonly kind: 'differs-when-combined' | 'differs-with-new-objects' } & Difference)
  | { readonly kind: 'unstable-hash' | 'reads-back-changed' | 'remembers-last-record'; readonly className: string }
  | { readonly kind: 'inherits-hook'; readonly className: string; readonly hook: string; readonly methods: string[] };

export interface RehearsalService {
  brief(): Brief;
  report(findings: readonly Finding[]): void;
}
