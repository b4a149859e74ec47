import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { type Action, perform } from './actions.ts';
import { Button } from './Button.tsx';
import { IconButton } from './IconButton.tsx';

interface Offered {
  readonly message: string;
  readonly action: Action;
  /** Called when the student dismisses the offer. */
  declined?(this: void): unknown;
}

const useOffer = create<{ offer?: Offered }>(() => ({}));

/** Tells of something that has happened, with a button for the likely next step. */
export const showOffer = (offer: Offered | undefined): void => useOffer.setState({ offer });

export function Offer(): ReactNode {
  const { offer } = useOffer();
  const answer = (run: () => unknown): void => {
    showOffer(undefined);
    void perform({ run });
  };
  return (
    <div aria-live="polite">
      {offer && (
        <div className="toast offer">
          {offer.message}
          <Button onClick={() => answer(offer.action.run)}>{offer.action.label}</Button>
          <IconButton icon={X} label="Dismiss" onClick={() => answer(() => offer.declined?.())} />
        </div>
      )}
    </div>
  );
}
