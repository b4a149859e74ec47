const FOCUSABLE = [
  '[role=tabpanel][data-state=active] :is(textarea, [role=textbox])',
  '[role=treeitem][tabindex="0"]',
  'button',
];

/** Moves the focus to the next pane or back to the menus. It is the way out of the editor and the terminal, which take Tab. */
export function focusNextView(step: 1 | -1): void {
  const views = [...document.querySelectorAll<HTMLElement>('.top-bar, .pane')].filter((view) =>
    view.querySelector('button'),
  );
  const index = views.findIndex((view) => view.contains(document.activeElement));
  const next = views.at((index + step) % views.length)!;
  FOCUSABLE.map((selector) => next.querySelector<HTMLElement>(selector))
    .find(Boolean)
    ?.focus();
}
