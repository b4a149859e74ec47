export { Main } from './Main.ts';
