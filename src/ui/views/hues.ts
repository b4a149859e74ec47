import type { CSSProperties } from 'react';

/** Red is kept for trouble. */
const HUES = ['accent', 'violet', 'gold', 'blue', 'good'].map((token) => ({ '--hue': `var(--${token})` }));

/** A style that sets `--hue`, to tell files or reducers apart. */
export const hueOf = (number: number): CSSProperties => HUES[number % HUES.length] as CSSProperties;
