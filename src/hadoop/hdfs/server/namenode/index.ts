export { SafeModeException } from './SafeModeException.ts';
