import { type ReactNode, useId } from 'react';
import type { Question } from '../../lessons/format/schema.ts';
import { Phrase, Prose } from './Prose.tsx';

interface Props {
  /** A prediction has one try. A quiz has as many as it takes. */
  readonly kind: 'prediction' | 'quiz';
  readonly question: Question;
  readonly chosen?: string;
  choose(this: void, choice: string): void;
}

export function QuestionView({ kind, question, chosen, choose }: Props): ReactNode {
  const { choices, answer, because } = question;
  const labelId = useId();
  const isSettled = kind === 'prediction' ? chosen !== undefined : chosen === answer;
  const toneOf = (choice: string): string => {
    if (isSettled && choice === answer) return 'good';
    return choice === chosen ? 'bad' : '';
  };
  return (
    <div className="question" role="group" aria-labelledby={labelId}>
      <p id={labelId}>
        {kind === 'prediction' && <strong>Guess first. </strong>}
        <Phrase markdown={question.question} />
      </p>
      {choices.map((choice) => (
        <button
          key={choice}
          className={`choice ${toneOf(choice)}`}
          aria-pressed={choice === chosen}
          aria-disabled={isSettled}
          onClick={() => isSettled || choose(choice)}
        >
          <Phrase markdown={choice} />
        </button>
      ))}
      <div aria-live="polite">
        {isSettled && <Prose markdown={`**${chosen === answer ? 'Right.' : 'Not so.'}** ${because}`} />}
        {!isSettled && chosen !== undefined && <p>Not that one. Have another look, and try again.</p>}
      </div>
    </div>
  );
}
