import { hotkeysCoreFeature, type ItemInstance, syncDataLoaderFeature } from '@headless-tree/core';
import { useTree } from '@headless-tree/react';
import { ChevronRight, Folder, FolderOpen } from 'lucide-react';
import { ContextMenu } from 'radix-ui';
import { type ReactNode, useCallback, useLayoutEffect, useState } from 'react';
import { fileMenu, type Target } from '../actions/fileMenu.ts';
import { activeFile, openFile, type Place, useTabs } from '../editor/tabs.ts';
import { useEngine } from '../engine/useEngine.ts';
import { formatSize } from '../kit/formatSize.ts';
import { MenuItems } from '../kit/MenuItems.tsx';
import { FileIcon } from './FileIcon.tsx';
import { type Row, readListing } from './listing.ts';

interface Props {
  readonly label: string;
  readonly place: Place;
  readonly root: string;
  readonly openAtFirst: readonly string[];
  readonly showsSizes?: boolean;
}

const LOADING: Row = { kind: 'remark', name: '' };

export function FileTree({ label, place, root, openAtFirst, showsSizes }: Props): ReactNode {
  const [open, setOpen] = useState([...openAtFirst]);
  const listing = useEngine(useCallback(() => readListing(place, root, open), [place, root, open]));
  const current = useTabs(activeFile);
  const rootTarget: Target = { place, path: root, kind: 'root' };
  const [target, setTarget] = useState(rootTarget);

  const tree = useTree<Row>({
    rootItemId: root,
    state: { expandedItems: open },
    setExpandedItems: setOpen,
    getItemName: (item) => item.getItemData().name,
    isItemFolder: (item) => item.getItemData().kind === 'directory',
    dataLoader: {
      getItem: (path) => listing?.get(path) ?? LOADING,
      getChildren: (path) => [...(listing?.get(path)?.children ?? [])],
    },
    onPrimaryAction: (item) => item.getItemData().kind === 'file' && openFile({ place, path: item.getId() }),
    features: [syncDataLoaderFeature, hotkeysCoreFeature],
  });
  useLayoutEffect(() => tree.rebuildTree(), [tree, listing]);

  const aimAt = (item: ItemInstance<Row>): void => {
    const { kind } = item.getItemData();
    if (kind !== 'remark') setTarget({ place, path: item.getId(), kind });
  };
  return (
    <ContextMenu.Root>
      <ContextMenu.Trigger asChild onContextMenuCapture={() => setTarget(rootTarget)}>
        <div className="tree" {...tree.getContainerProps(label)}>
          {tree.getItems().map((item) => (
            <button
              key={item.getId()}
              {...item.getProps()}
              className={`tree-row ${item.getItemData().kind}`}
              style={{ '--depth': item.getItemMeta().level } as object}
              aria-selected={current?.place === place && current.path === item.getId()}
              onContextMenu={() => aimAt(item)}
            >
              <RowContent row={item.getItemData()} isOpen={item.isExpanded()} showsSize={showsSizes} />
            </button>
          ))}
        </div>
      </ContextMenu.Trigger>
      <ContextMenu.Portal>
        <ContextMenu.Content className="menu">
          <MenuItems parts={ContextMenu} items={fileMenu(target)} />
        </ContextMenu.Content>
      </ContextMenu.Portal>
    </ContextMenu.Root>
  );
}

function RowContent({ row, isOpen, showsSize }: { row: Row; isOpen: boolean; showsSize?: boolean }): ReactNode {
  const { kind, name, size = 0 } = row;
  return (
    <>
      <ChevronRight className="tree-chevron" />
      {kind === 'file' && <FileIcon name={name} />}
      {kind === 'directory' && (isOpen ? <FolderOpen className="accent" /> : <Folder className="accent" />)}
      <span className="truncated" title={name}>
        {name}
      </span>
      {kind === 'file' && showsSize && <small>{formatSize(size)}</small>}
    </>
  );
}
