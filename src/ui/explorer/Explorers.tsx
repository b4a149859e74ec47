import './explorer.css';
import { Database, FolderPlus, FolderTree, HardDrive, type LucideIcon, Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { Panel, Separator } from 'react-resizable-panels';
import { HOME, STARTERS, WORKSPACE } from '../../platform/places.ts';
import { dfsMenu, diskMenu, projectMenu } from '../actions/contextMenus.ts';
import { pickAndUpload } from '../actions/transfer.ts';
import { inWizards } from '../actions/wizards.ts';
import { Split } from '../frame/Split.tsx';
import { perform } from '../kit/actions.ts';
import { IconButton } from '../kit/IconButton.tsx';
import { FileTree, type TreeShape } from './FileTree.tsx';
import { rowsIn } from './listing.ts';
import { projectRows, rowsAbove } from './projectRows.ts';

const PROJECTS: TreeShape = {
  label: 'Package Explorer',
  place: 'disk',
  root: WORKSPACE,
  openAtFirst: Object.values(STARTERS).flatMap(rowsAbove),
  childrenOf: projectRows,
  menuOf: projectMenu,
  rowsAbove,
};

const DISK: TreeShape = {
  label: 'Local Files',
  place: 'disk',
  root: HOME,
  openAtFirst: [],
  showsSizes: true,
  childrenOf: ({ path }) => rowsIn('disk', path),
  menuOf: diskMenu,
};

const DFS: TreeShape = {
  label: 'DFS Locations',
  place: 'hdfs',
  root: '/',
  openAtFirst: ['/user', '/user/hadoop'],
  showsSizes: true,
  childrenOf: ({ path }) => rowsIn('hdfs', path),
  menuOf: dfsMenu,
};

export function Explorers(): ReactNode {
  const newProject = inWizards(({ chooseProjectWizard }) => chooseProjectWizard());
  return (
    <Split id="explorers" orientation="vertical">
      <Panel id="projects" defaultSize="48%" minSize={36}>
        <Explorer shape={PROJECTS} icon={FolderTree}>
          <IconButton icon={FolderPlus} label="New project" onClick={() => void perform({ run: newProject })} />
        </Explorer>
      </Panel>
      <Separator className="separator" />
      <Panel id="disk" defaultSize="22%" minSize={36}>
        <Explorer shape={DISK} icon={HardDrive}>
          <IconButton icon={Upload} label="Upload files" onClick={() => void pickAndUpload(HOME)} />
        </Explorer>
      </Panel>
      <Separator className="separator" />
      <Panel id="hdfs" minSize={36}>
        <Explorer shape={DFS} icon={Database} />
      </Panel>
    </Split>
  );
}

interface Props {
  readonly shape: TreeShape;
  readonly icon: LucideIcon;
  /** The buttons of its header. */
  readonly children?: ReactNode;
}

function Explorer({ shape, icon: Icon, children }: Props): ReactNode {
  return (
    <section className="pane" aria-label={shape.label}>
      <header className="pane-header">
        <Icon />
        <h2 className="truncated">{shape.label}</h2>
        {children}
      </header>
      <FileTree shape={shape} />
    </section>
  );
}
