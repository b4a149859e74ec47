import { ArrowRight, CircleCheck, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Language } from '../../build/projects.ts';
import type { Lesson, LessonSummary } from '../../lessons/Lesson.ts';
import { isDone, uncheckedStep } from '../../lessons/progress.ts';
import { Feedback } from './Feedback.tsx';
import { openLesson, useGuide } from './guideState.ts';
import { resetLesson, showWork, startLesson } from './lessonActions.ts';
import { LessonContext, Prose } from './Prose.tsx';
import { StepView } from './StepView.tsx';
import { useReview } from './useReview.ts';

interface Props {
  readonly lesson: Lesson;
  readonly editions: readonly Lesson[];
  readonly chapter: string;
  readonly next?: LessonSummary;
}

const LANGUAGE_NAMES: Record<Language, string> = { java: 'Java', typescript: 'TypeScript' };

export function LessonView({ lesson, editions, chapter, next }: Props): ReactNode {
  const { review, check } = useReview(lesson);
  const progress = review?.progress;
  const current = progress && lesson.steps.find((step) => !isDone(step, progress.steps[step.id]));
  const unchecked = progress && uncheckedStep(lesson, progress);
  return (
    <LessonContext value={lesson}>
      <article className="guide" tabIndex={0}>
        <header>
          <p className="guide-place">
            {chapter} · {lesson.minutes} min
          </p>
          <h3>{lesson.title}</h3>
        </header>
        {editions.length > 1 && <LanguageSwitch editions={editions} chosen={lesson} />}
        <Prose markdown={lesson.introduction} />
        {review && !progress && (
          <button className="button primary" onClick={() => void startLesson(lesson)}>
            Start the lesson
          </button>
        )}
        {progress && (
          <>
            <ol className="steps">
              {lesson.steps.map((step) => (
                <StepView key={step.id} step={step} progress={progress.steps[step.id]} isCurrent={step === current}>
                  {step === unchecked && <Feedback step={step} verdict={review} check={check} />}
                </StepView>
              ))}
            </ol>
            <Ending lesson={lesson} next={next} isFinished={!current} />
          </>
        )}
      </article>
    </LessonContext>
  );
}

function LanguageSwitch({ editions, chosen }: Pick<Props, 'editions'> & { readonly chosen: Lesson }): ReactNode {
  const choose = (edition: Lesson): void => {
    useGuide.setState({ language: edition.language });
    void showWork(edition);
  };
  return (
    <div className="language-switch" role="group" aria-label="Language">
      {editions.map((edition) => (
        <button key={edition.language} aria-pressed={edition === chosen} onClick={() => choose(edition)}>
          {LANGUAGE_NAMES[edition.language!]}
        </button>
      ))}
    </div>
  );
}

function Ending({
  lesson,
  next,
  isFinished,
}: Pick<Props, 'lesson' | 'next'> & { readonly isFinished: boolean }): ReactNode {
  return (
    <footer>
      {isFinished && (
        <p className="good with-icon" role="status">
          <CircleCheck /> Lesson finished. Well done!
        </p>
      )}
      {next && (
        <button className={isFinished ? 'button primary' : 'button'} onClick={() => openLesson(next.id)}>
          Next: {next.title} <ArrowRight />
        </button>
      )}
      <button className="quiet with-icon" onClick={() => void resetLesson(lesson)}>
        <RotateCcw /> Start again
      </button>
    </footer>
  );
}
