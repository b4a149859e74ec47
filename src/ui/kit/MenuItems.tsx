import { ChevronRight, type LucideIcon } from 'lucide-react';
import type { ContextMenu, Menubar } from 'radix-ui';
import type { ReactNode } from 'react';

export interface Action {
  readonly label: string;
  readonly icon?: LucideIcon;
  /** Such as `Ctrl+F11`. */
  readonly keys?: string;
  /** The terminal command that does the same, shown on hover. */
  readonly command?: string;
  readonly disabled?: boolean;
  run(this: void): unknown;
}

export interface Submenu {
  readonly label: string;
  readonly items: readonly MenuItem[];
}

export type MenuItem = Action | Submenu | 'separator';

interface Props {
  /** The menu bar and context menus have the same parts under different names. */
  readonly parts: typeof Menubar | typeof ContextMenu;
  readonly items: readonly MenuItem[];
}

export function MenuItems({ parts, items }: Props): ReactNode {
  const { Item, Portal, Separator, Sub, SubContent, SubTrigger } = parts;
  return items.map((item, index) => {
    if (item === 'separator') return <Separator key={index} />;
    if ('items' in item) {
      return (
        <Sub key={item.label}>
          <SubTrigger>
            <span />
            {item.label}
            <ChevronRight />
          </SubTrigger>
          <Portal>
            <SubContent className="menu" sideOffset={4} alignOffset={-5}>
              <MenuItems parts={parts} items={item.items} />
            </SubContent>
          </Portal>
        </Sub>
      );
    }
    const { label, icon: Icon, keys, command, disabled, run } = item;
    return (
      <Item key={label} title={command} disabled={disabled} onSelect={() => void run()}>
        {Icon ? <Icon /> : <span />}
        {label}
        {keys && <kbd aria-hidden>{keys}</kbd>}
      </Item>
    );
  });
}
