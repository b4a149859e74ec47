import type { ReactNode } from 'react';
import { BootScreen } from './boot/BootScreen.tsx';
import { useLabState } from './boot/labState.ts';
import { Workbench } from './frame/Workbench.tsx';

export function App(): ReactNode {
  const { stage } = useLabState();
  return stage.name === 'ready' ? <Workbench /> : <BootScreen stage={stage} />;
}
