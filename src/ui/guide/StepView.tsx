import { Check } from 'lucide-react';
import { type ReactNode, use } from 'react';
import type { Step } from '../../lessons/Lesson.ts';
import { isDone, type StepProgress } from '../../lessons/progress.ts';
import { engine } from '../engine/engine.ts';
import { Help } from './Help.tsx';
import { LessonContext, Prose } from './Prose.tsx';
import { QuestionView } from './QuestionView.tsx';

interface Props {
  readonly step: Step;
  readonly progress?: StepProgress;
  /** Whether it is the first that is not done. */
  readonly isCurrent: boolean;
  /** What its checks say. */
  readonly children: ReactNode;
}

export function StepView({ step, progress = {}, isCurrent, children }: Props): ReactNode {
  const lesson = use(LessonContext)!;
  const { title, text, predict, ask } = step;
  const record = (change: StepProgress): void => void engine.tutor.record(lesson, step.id, change);
  const done = isDone(step, progress);
  const isRevealed = !predict || progress.prediction !== undefined;
  return (
    <li className={done ? 'step done' : 'step'} aria-label={title} aria-current={isCurrent ? 'step' : undefined}>
      <span className="step-mark">{done && <Check role="img" aria-label="Done" />}</span>
      <h4>{title}</h4>
      {predict && (
        <QuestionView
          kind="prediction"
          question={predict}
          chosen={progress.prediction}
          choose={(prediction) => record({ prediction })}
        />
      )}
      {isRevealed && (
        <>
          <Prose markdown={text} />
          {ask && (
            <QuestionView kind="quiz" question={ask} chosen={progress.answer} choose={(answer) => record({ answer })} />
          )}
          {isCurrent && children}
          {isCurrent && <Help step={step} shown={progress.hints ?? 0} show={(hints) => record({ hints })} />}
        </>
      )}
    </li>
  );
}
