import './editor.css';
import { FileCode, X } from 'lucide-react';
import { Tabs } from 'radix-ui';
import { lazy, type ReactNode, Suspense } from 'react';
import { nameOf } from '../../disk/paths.ts';
import { FileIcon } from '../explorer/FileIcon.tsx';
import { EmptyState } from '../kit/EmptyState.tsx';
import { activeFile, closeFile, idOf, type LabFile, useTabs } from './tabs.ts';

const CodeEditor = lazy(() => import('./CodeEditor.tsx'));

const MIDDLE_BUTTON = 1;

export function EditorArea(): ReactNode {
  const tabs = useTabs();
  const file = activeFile(tabs);
  if (!file) {
    return (
      <section className="pane" aria-label="Editor">
        <EmptyState icon={FileCode} title="No file is open">
          Choose one on the left, or drop a file of your own onto the page.
        </EmptyState>
      </section>
    );
  }
  const value = (open: LabFile): string => encodeURIComponent(idOf(open));
  return (
    <Tabs.Root asChild value={value(file)} onValueChange={(id) => useTabs.setState({ active: decodeURIComponent(id) })}>
      <section className="pane" aria-label="Editor">
        <Tabs.List className="tab-bar" aria-label="Open files">
          {tabs.files.map((open) => (
            <Tab key={idOf(open)} value={value(open)} file={open} />
          ))}
        </Tabs.List>
        <Tabs.Content className="editor" value={value(file)} tabIndex={-1}>
          <Suspense>
            <CodeEditor file={file} />
          </Suspense>
        </Tabs.Content>
      </section>
    </Tabs.Root>
  );
}

function Tab({ file, value }: { readonly file: LabFile; readonly value: string }): ReactNode {
  return (
    <Tabs.Trigger
      className="tab"
      value={value}
      title={file.place === 'hdfs' ? `hdfs://localhost:9000${file.path}` : file.path}
      aria-keyshortcuts="Delete"
      onKeyDown={({ key }) => key === 'Delete' && closeFile(file)}
      onAuxClick={({ button }) => button === MIDDLE_BUTTON && closeFile(file)}
    >
      <FileIcon name={nameOf(file.path)} />
      {nameOf(file.path)}
      {file.place === 'hdfs' && <span className="badge">HDFS</span>}
      <span
        className="tab-close"
        title="Close"
        onMouseDown={(event) => event.stopPropagation()}
        onClick={() => closeFile(file)}
      >
        <X />
      </span>
    </Tabs.Trigger>
  );
}
