import { create } from 'zustand';

export type PanelTab = 'terminal' | 'problems' | 'console';

export const usePanel = create<{ tab: PanelTab }>(() => ({ tab: 'terminal' }));

export const showPanel = (tab: PanelTab): void => usePanel.setState({ tab });
