import './frame.css';
import type { ReactNode } from 'react';
import { Panel, Separator } from 'react-resizable-panels';
import { EditorArea } from '../editor/EditorArea.tsx';
import { Explorers } from '../explorer/Explorers.tsx';
import { Guide } from '../guide/Guide.tsx';
import { useGuide } from '../guide/guideState.ts';
import { CurrentDialog } from '../kit/dialogs.tsx';
import { Failure } from '../kit/Failure.tsx';
import { Offer } from '../kit/Offer.tsx';
import { BottomPanel } from '../panel/BottomPanel.tsx';
import { Banners } from './Banners.tsx';
import { DropZone } from './DropZone.tsx';
import { Split } from './Split.tsx';
import { StatusBar } from './StatusBar.tsx';
import { TopBar } from './TopBar.tsx';
import { useGlobalEvents } from './useGlobalEvents.ts';

export function Workbench(): ReactNode {
  const { isShown: hasGuide } = useGuide();
  useGlobalEvents();
  return (
    <div className="workbench">
      <TopBar />
      <Banners />
      <main>
        <Split id="columns" orientation="horizontal" panelIds={['left', 'middle', ...(hasGuide ? ['right'] : [])]}>
          <Panel id="left" defaultSize={236} minSize={140}>
            <Explorers />
          </Panel>
          <Separator className="separator" />
          <Panel id="middle" minSize="30%">
            <Split id="rows" orientation="vertical">
              <Panel id="editor" defaultSize="58%" minSize={80}>
                <EditorArea />
              </Panel>
              <Separator className="separator" />
              <Panel id="output" minSize={80}>
                <BottomPanel />
              </Panel>
            </Split>
          </Panel>
          {hasGuide && (
            <>
              <Separator className="separator" />
              <Panel id="right" defaultSize={300} minSize={200}>
                <Guide />
              </Panel>
            </>
          )}
        </Split>
      </main>
      <StatusBar />
      <DropZone />
      <CurrentDialog />
      <aside className="toasts" aria-label="Messages">
        <Offer />
        <Failure />
      </aside>
    </div>
  );
}
