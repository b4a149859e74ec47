import { Tabs } from 'radix-ui';
import type { ReactNode } from 'react';

/** The content of each tab, by its label. */
export function DialogTabs({ tabs, first }: { tabs: Readonly<Record<string, ReactNode>>; first: string }): ReactNode {
  return (
    <Tabs.Root className="dialog-tabs" defaultValue={first}>
      <Tabs.List className="tab-bar">
        {Object.keys(tabs).map((label) => (
          <Tabs.Trigger key={label} className="tab" value={label}>
            {label}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      {Object.entries(tabs).map(([label, content]) => (
        <Tabs.Content key={label} value={label} tabIndex={-1}>
          <div className="fields">{content}</div>
        </Tabs.Content>
      ))}
    </Tabs.Root>
  );
}
