import type { ReactNode } from 'react';
import { Group, useDefaultLayout } from 'react-resizable-panels';
import { siteName } from '../boot/site.ts';

interface Props {
  readonly id: string;
  readonly orientation: 'horizontal' | 'vertical';
  /** The panels that are there now, if some come and go. */
  readonly panelIds?: string[];
  readonly children: ReactNode;
}

/** Resizable panels that remember their sizes. */
export function Split({ id, orientation, panelIds, children }: Props): ReactNode {
  const { defaultLayout, onLayoutChanged } = useDefaultLayout({ id: siteName(id), panelIds });
  return (
    <Group orientation={orientation} defaultLayout={defaultLayout} onLayoutChanged={onLayoutChanged}>
      {children}
    </Group>
  );
}
