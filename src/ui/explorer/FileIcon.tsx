import { Coffee, File, FileCode, FileText, type LucideIcon, Package } from 'lucide-react';
import type { ReactNode } from 'react';

const LOOKS: readonly [RegExp, LucideIcon, colour?: string][] = [
  [/\.java$/, Coffee, 'gold'],
  [/\.ts$/, FileCode, 'blue'],
  [/\.(py|sh|xml)$/, FileCode, 'good'],
  [/\.(jar|zip|gz|class)$/, Package, 'violet'],
  [/\.(txt|csv|tsv|md|log)$|^part-/, FileText],
];

export function FileIcon({ name }: { readonly name: string }): ReactNode {
  const [, Icon = File, colour = 'soft'] = LOOKS.find(([pattern]) => pattern.test(name)) ?? [];
  return <Icon className={colour} />;
}
