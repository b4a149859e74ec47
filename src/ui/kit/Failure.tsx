import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { IconButton } from './IconButton.tsx';

const useFailure = create<{ message?: string }>(() => ({}));

/** Tells of something that the student asked for and that did not happen. It stays until it is dismissed. */
export const showFailure = (message: string): void => useFailure.setState({ message });

export function Failure(): ReactNode {
  const { message } = useFailure();
  return (
    message && (
      <div className="toast" role="alert">
        {message}
        <IconButton icon={X} label="Dismiss" onClick={() => useFailure.setState({ message: undefined })} />
      </div>
    )
  );
}
