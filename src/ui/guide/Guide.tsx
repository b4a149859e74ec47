import './guide.css';
import { BookOpen, CornerDownLeft, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { STARTERS } from '../../platform/places.ts';
import { openFile } from '../editor/tabs.ts';
import { FileIcon } from '../explorer/FileIcon.tsx';
import { IconButton } from '../kit/IconButton.tsx';
import { runInTerminal } from '../panel/terminal.ts';
import { toggleGuide } from './guideState.ts';

export function Guide(): ReactNode {
  return (
    <aside className="pane" aria-label="Lesson">
      <header className="pane-header">
        <BookOpen />
        <h2>Lesson</h2>
        <IconButton icon={X} label="Hide the lesson" onClick={toggleGuide} />
      </header>
      <div className="guide" tabIndex={0}>
        <h3>Your first job</h3>
        <p>A Hadoop cluster is running in this tab. Your work stays in this browser, and is saved as you type.</p>
        <ol>
          <li>
            <h4>Count some words</h4>
            <p>
              Choose a language and press <strong>Run</strong>.
            </p>
            <div className="guide-choice">
              <Starter path={STARTERS.java}>Java</Starter>
              <Starter path={STARTERS.typescript}>TypeScript</Starter>
            </div>
          </li>
          <li>
            <h4>Put a file into HDFS</h4>
            <p>Drop a text file onto the page, or use this one.</p>
            <TryIt command="hadoop fs -mkdir -p input" />
            <TryIt command="hadoop fs -put README.txt input" />
          </li>
          <li>
            <h4>Run the job by hand</h4>
            <TryIt command="tsjar -o wordcount.jar WordCount.ts" />
            <TryIt command="hadoop jar wordcount.jar WordCount input output" />
            <TryIt command="hadoop fs -cat output/part-r-00000 | sort -k2 -nr | head" />
          </li>
        </ol>
      </div>
    </aside>
  );
}

function Starter({ path, children }: { readonly path: string; readonly children: string }): ReactNode {
  return (
    <button className="button" onClick={() => openFile({ place: 'disk', path })}>
      <FileIcon name={path} /> {children}
    </button>
  );
}

function TryIt({ command }: { readonly command: string }): ReactNode {
  return (
    <button className="command try-it" title="Run it in the terminal" onClick={() => void runInTerminal(command)}>
      <code>{command}</code>
      <CornerDownLeft />
    </button>
  );
}
