import type { ComponentProps, ReactNode } from 'react';

/** It does not submit the form that it is in. */
export const Button = (props: ComponentProps<'button'>): ReactNode => (
  <button type="button" className="button" {...props} />
);
