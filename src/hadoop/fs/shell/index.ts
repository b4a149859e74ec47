export { runShell } from './runShell.ts';
