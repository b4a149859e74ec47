import { type ReactNode, useId } from 'react';
import { Button } from './Button.tsx';

interface Props<Value> {
  readonly label: string;
  readonly value: Value;
  onChange(this: void, value: Value): void;
}

interface TextProps extends Props<string> {
  readonly placeholder?: string;
  readonly hint?: string;
  readonly autoFocus?: boolean;
  /** Adds a Browse button, whose choice becomes the value. */
  browse?(this: void): Promise<string | undefined>;
}

export function TextField({ label, value, onChange, hint, browse, ...rest }: TextProps): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <div className="field-row">
        <input
          id={id}
          value={value}
          spellCheck={false}
          autoComplete="off"
          aria-describedby={hint && `${id}-hint`}
          onChange={(event) => onChange(event.target.value)}
          {...rest}
        />
        {browse && <Button onClick={() => void browse().then((chosen) => chosen && onChange(chosen))}>Browse…</Button>}
      </div>
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

interface SelectProps extends Props<string> {
  readonly options: readonly string[];
  labelOf?(this: void, option: string): string;
}

export function SelectField({ label, value, onChange, options, labelOf = String }: SelectProps): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.target.value)}>
        {options.map((option) => (
          <option key={option} value={option}>
            {labelOf(option)}
          </option>
        ))}
      </select>
    </div>
  );
}

export function CheckField({ label, value, onChange }: Props<boolean>): ReactNode {
  return (
    <label className="check">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.target.checked)} />
      {label}
    </label>
  );
}
