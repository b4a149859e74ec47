import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface Props {
  readonly icon: LucideIcon;
  readonly title: string;
  /** What to do to fill it. */
  readonly children: ReactNode;
}

export function EmptyState({ icon: Icon, title, children }: Props): ReactNode {
  return (
    <div className="empty-state">
      <Icon />
      <strong>{title}</strong>
      <p>{children}</p>
    </div>
  );
}
