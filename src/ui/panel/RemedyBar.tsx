import { Lightbulb } from 'lucide-react';
import type { ReactNode } from 'react';
import { perform } from '../kit/actions.ts';
import { Button } from '../kit/Button.tsx';
import { offerRemedy, useConsole } from './console.ts';

export function RemedyBar(): ReactNode {
  const { remedy } = useConsole();
  const apply = (): void => {
    offerRemedy(undefined);
    void perform(remedy!.action);
  };
  return (
    <div aria-live="polite">
      {remedy && (
        <p className="remedy">
          <Lightbulb className="gold" /> {remedy.reason}
          <Button title={remedy.action.command} onClick={apply}>
            {remedy.action.label}
          </Button>
        </p>
      )}
    </div>
  );
}
