import type { LucideIcon } from 'lucide-react';
import { type ReactNode, useId } from 'react';

export interface Choice {
  readonly label: string;
  readonly icon: LucideIcon;
  /** The heading that it stands under. */
  readonly group: string;
}

interface Props<Item> {
  readonly choices: readonly Item[];
  readonly chosen?: Item;
  onChoose(this: void, choice: Item): void;
  /** A double click. */
  onActivate?(this: void, choice: Item): void;
}

/** One out of several. Radio buttons bring the arrow keys with them. */
export function ChoiceList<Item extends Choice>({ choices, chosen, onChoose, onActivate }: Props<Item>): ReactNode {
  const name = useId();
  const rowOf = (choice: Item, index: number): ReactNode => (
    <label key={index} className="list-row" onDoubleClick={() => onActivate?.(choice)}>
      <input type="radio" name={name} checked={choice === chosen} onChange={() => onChoose(choice)} />
      <choice.icon className="accent" />
      <span className="truncated">{choice.label}</span>
    </label>
  );
  return (
    <div className="list">
      {Array.from(new Set(choices.map(({ group }) => group)), (heading) => (
        <fieldset key={heading}>
          <legend>{heading}</legend>
          {choices.filter(({ group }) => group === heading).map(rowOf)}
        </fieldset>
      ))}
    </div>
  );
}
