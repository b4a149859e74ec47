import './explorer.css';
import { Database, FolderTree, HardDrive, type LucideIcon, Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { Panel, Separator } from 'react-resizable-panels';
import { parentOf } from '../../disk/paths.ts';
import { HOME, STARTERS, WORKSPACE } from '../../platform/places.ts';
import { pickAndUpload } from '../actions/transfer.ts';
import { Split } from '../frame/Split.tsx';
import { IconButton } from '../kit/IconButton.tsx';
import { FileTree } from './FileTree.tsx';

const STARTER_FOLDERS = Object.values(STARTERS).flatMap((path) => [parentOf(parentOf(path)), parentOf(path)]);

export function Explorers(): ReactNode {
  return (
    <Split id="explorers" orientation="vertical">
      <Panel id="projects" defaultSize="42%" minSize={36}>
        <Explorer title="Package Explorer" icon={FolderTree}>
          <FileTree label="Package Explorer" place="disk" root={WORKSPACE} openAtFirst={STARTER_FOLDERS} />
        </Explorer>
      </Panel>
      <Separator className="separator" />
      <Panel id="disk" defaultSize="24%" minSize={36}>
        <Explorer
          title="Local Files"
          icon={HardDrive}
          tools={<IconButton icon={Upload} label="Upload files" onClick={() => void pickAndUpload(HOME)} />}
        >
          <FileTree label="Local Files" place="disk" root={HOME} openAtFirst={[]} showsSizes />
        </Explorer>
      </Panel>
      <Separator className="separator" />
      <Panel id="hdfs" minSize={36}>
        <Explorer title="DFS Locations" icon={Database}>
          <FileTree label="DFS Locations" place="hdfs" root="/" openAtFirst={['/user', '/user/hadoop']} showsSizes />
        </Explorer>
      </Panel>
    </Split>
  );
}

interface Props {
  readonly title: string;
  readonly icon: LucideIcon;
  readonly tools?: ReactNode;
  readonly children: ReactNode;
}

function Explorer({ title, icon: Icon, tools, children }: Props): ReactNode {
  return (
    <section className="pane" aria-label={title}>
      <header className="pane-header">
        <Icon />
        <h2 className="truncated">{title}</h2>
        {tools}
      </header>
      {children}
    </section>
  );
}
