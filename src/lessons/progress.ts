import type { Lesson, Step } from './Lesson.ts';

export interface StepProgress {
  /** Whether its checks have passed. */
  readonly passed?: boolean;
  readonly prediction?: string;
  readonly answer?: string;
  /** How many hints are shown. One more than there are shows the solution too. */
  readonly hints?: number;
}

/** A stored row: later releases must be able to read it. */
export interface Progress {
  readonly started: number;
  /** Those that the lesson's checks must not count. They go by id, since a reload undoes `lab wait`. */
  readonly earlierJobs?: readonly string[];
  /** By step id. */
  readonly steps: Readonly<Record<string, StepProgress | undefined>>;
  readonly isFinished: boolean;
}

export const progressKeyOf = ({ id, language }: Pick<Lesson, 'id' | 'language'>): string =>
  language ? `${id}/${language}` : id;

export function isDone({ checks, predict, ask }: Step, { passed, prediction, answer }: StepProgress = {}): boolean {
  return (
    (checks.length === 0 || passed === true) &&
    (!predict || prediction !== undefined) &&
    (!ask || answer === ask.answer)
  );
}

/** The first step whose checks have yet to pass. Open questions do not hold it back. */
export const uncheckedStep = ({ steps }: Lesson, progress: Progress): Step | undefined =>
  steps.find(({ id, checks }) => checks.length > 0 && !progress.steps[id]?.passed);

export function withStep(lesson: Lesson, progress: Progress, stepId: string, change: StepProgress): Progress {
  const steps = { ...progress.steps, [stepId]: { ...progress.steps[stepId], ...change } };
  return { ...progress, steps, isFinished: lesson.steps.every((step) => isDone(step, steps[step.id])) };
}
