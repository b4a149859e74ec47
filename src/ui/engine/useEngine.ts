import { useEffect, useState } from 'react';
import { create } from 'zustand';

/** Counts the engine's changes. */
export const useRevision = create(() => ({ revision: 0 }));

export const noteChange = (): void => useRevision.setState(({ revision }) => ({ revision: revision + 1 }));

/** The engine's latest answer to a question, asked again after each change. Keep `ask` stable between renders. */
export function useEngine<Answer>(ask: () => Promise<Answer>): Answer | undefined {
  const { revision } = useRevision();
  const [answer, setAnswer] = useState<Answer>();
  useEffect(() => {
    let wanted = true;
    void ask().then((latest) => wanted && setAnswer(latest));
    return () => void (wanted = false);
  }, [ask, revision]);
  return answer;
}
