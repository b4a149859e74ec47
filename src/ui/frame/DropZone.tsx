import { Upload } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { HOME } from '../../platform/places.ts';
import { TERMINAL } from '../../engine/workbench/screens.ts';
import { upload } from '../actions/transfer.ts';
import { engine } from '../engine/engine.ts';
import { EmptyState } from '../kit/EmptyState.tsx';

/** Takes files that are dropped anywhere on the page, and puts them where the next command will look for them. */
export function DropZone(): ReactNode {
  const [isDragging, setDragging] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const onFiles = (type: 'dragover' | 'drop', handle: (files: File[]) => void): void => {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        event.stopPropagation();
        handle([...event.dataTransfer.files]);
      };
      addEventListener(type, listener, { capture: true, signal: listening.signal });
    };
    onFiles('dragover', () => setDragging(true));
    onFiles('drop', (files) => {
      setDragging(false);
      void engine.terminals.directory(TERMINAL).then((folder) => upload(files, folder ?? HOME));
    });
    return () => listening.abort();
  }, []);
  return (
    isDragging && (
      <div className="drop-zone" onDragLeave={() => setDragging(false)}>
        <EmptyState icon={Upload} title="Drop to copy into the lab">
          The files go to the terminal's current folder. They never leave this browser.
        </EmptyState>
      </div>
    )
  );
}
