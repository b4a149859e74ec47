import './views.css';
import { Maximize2, Minimize2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { IconButton } from '../kit/IconButton.tsx';

interface Props {
  readonly toolbar: ReactNode;
  readonly children: ReactNode;
}

/** A toolbar over a picture, which can fill the window for a projector. */
export function ViewFrame({ toolbar, children }: Props): ReactNode {
  const [isMaximised, setMaximised] = useState(false);
  return (
    <div className="view" data-maximised={isMaximised} onKeyDown={({ key }) => key === 'Escape' && setMaximised(false)}>
      <div className="view-toolbar">
        {toolbar}
        <IconButton
          icon={isMaximised ? Minimize2 : Maximize2}
          label={isMaximised ? 'Restore' : 'Maximise'}
          onClick={() => setMaximised(!isMaximised)}
        />
      </div>
      {children}
    </div>
  );
}
