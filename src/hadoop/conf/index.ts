export { Configurable } from './Configurable.ts';
export { Configuration } from './Configuration.ts';
export { Configured } from './Configured.ts';
