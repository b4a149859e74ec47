import { ChevronRight, CircleX, Folder, FolderCode, FolderOpen, FolderRoot, Grid2x2, Library } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatSize } from '../kit/formatSize.ts';
import { FileIcon } from './FileIcon.tsx';
import type { Row } from './listing.ts';

const COLOURS = { java: 'gold', typescript: 'blue', python: 'good' };

interface Props {
  readonly row: Row;
  readonly isOpen: boolean;
  readonly hasErrors: boolean;
  readonly showsSize?: boolean;
}

export function RowContent({ row, isOpen, hasErrors, showsSize }: Props): ReactNode {
  const { kind, name, size = 0 } = row;
  return (
    <>
      <ChevronRight className="tree-chevron" />
      {iconOf(row, isOpen)}
      <span className="truncated" title={name}>
        {name}
      </span>
      {hasErrors && <CircleX className="tree-error bad" />}
      {kind === 'file' && showsSize && <small>{formatSize(size)}</small>}
    </>
  );
}

function iconOf({ kind, name, role, language }: Row, isOpen: boolean): ReactNode {
  if (kind !== 'directory') return kind === 'file' && <FileIcon name={name} />;
  if (role === 'project') return <FolderRoot className={COLOURS[language!]} />;
  if (role === 'sources') return <FolderCode className="accent" />;
  if (role === 'package') return <Grid2x2 className="gold" />;
  if (role === 'libraries') return <Library className="violet" />;
  return isOpen ? <FolderOpen className="accent" /> : <Folder className="accent" />;
}
