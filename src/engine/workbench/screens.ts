/** The names by which the engine addresses the page's two standing screens. */
export const TERMINAL = 'terminal';
export const CONSOLE = 'console';
