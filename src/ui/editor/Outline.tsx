import './outline.css';
import { Box, Circle, Diamond, ListTree, type LucideIcon, SquareFunction } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import type { SymbolKind } from '../../java/service/protocol.ts';
import { EmptyState } from '../kit/EmptyState.tsx';
import { useOutlines } from './outlines.ts';
import { activeFile, idOf, openFile, useTabs } from './tabs.ts';

const ICONS: Readonly<Record<SymbolKind, LucideIcon>> = {
  class: Box,
  interface: Box,
  enum: Box,
  constructor: SquareFunction,
  method: SquareFunction,
  field: Circle,
  variable: Circle,
  constant: Diamond,
};

/** The classes, fields and methods of the Java file in front. */
export function Outline(): ReactNode {
  const file = activeFile(useTabs());
  const entries = useOutlines((outlines) => file && outlines[idOf(file)]);
  if (!file || !entries?.length) {
    return (
      <EmptyState icon={ListTree} title="No outline">
        Open a Java file to see its classes and methods.
      </EmptyState>
    );
  }
  return (
    <ul className="tree outline" aria-label="Outline">
      {entries.map(({ kind, name, detail, depth, position }, index) => {
        const Icon = ICONS[kind];
        return (
          <li key={index} aria-level={depth + 1}>
            <button
              className="tree-row"
              style={{ '--depth': depth } as CSSProperties}
              onClick={() => openFile(file, position)}
            >
              <Icon role="img" aria-label={kind} className={`outline-${kind}`} />
              <span>
                {name}
                <span className="outline-detail">{detail}</span>
              </span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}
