import { CircleCheck, CircleX, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { nameOf } from '../../disk/paths.ts';
import { openFile } from '../editor/tabs.ts';
import { EmptyState } from '../kit/EmptyState.tsx';
import { useProblems } from './problems.ts';

export function ProblemList(): ReactNode {
  const { problems } = useProblems();
  if (problems.length === 0) {
    return (
      <EmptyState icon={CircleCheck} title="No problems">
        Errors in your code appear here as you type.
      </EmptyState>
    );
  }
  return (
    <ul className="problems">
      {problems.map(({ path, position, message, isError }, index) => (
        <li key={index}>
          <button onClick={() => openFile({ place: 'disk', path }, position)}>
            {isError ? (
              <CircleX className="bad" aria-label="Error" />
            ) : (
              <TriangleAlert className="gold" aria-label="Warning" />
            )}
            <span>{message}</span>
            <code title={path}>
              {nameOf(path)}:{position.lineNumber}
            </code>
          </button>
        </li>
      ))}
    </ul>
  );
}
