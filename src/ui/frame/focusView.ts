/** What takes the focus in a pane, best first. */
const FOCUSABLE = [
  '[role=tabpanel][data-state=active] :is(textarea:not([aria-hidden]), [role=textbox])',
  '[role=treeitem][tabindex="0"]',
  'button',
];

const views = (): HTMLElement[] =>
  [...document.querySelectorAll<HTMLElement>('.top-bar, .pane')].filter((view) => view.querySelector('button'));

function focusIn(view: HTMLElement | undefined): void {
  const candidates = FOCUSABLE.map((selector) => view?.querySelector<HTMLElement>(selector));
  candidates.find(Boolean)?.focus();
}

export const focusView = (label: string): void => focusIn(views().find(({ ariaLabel }) => ariaLabel === label));

/** Goes round the panes and the menu bar. It is the way out of the editor and the terminal, which keep Tab. */
export function focusNextView(step: 1 | -1): void {
  const all = views();
  const index = all.findIndex((view) => view.contains(document.activeElement));
  focusIn(all.at((index + step) % all.length));
}
