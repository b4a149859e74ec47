// The entry that `boot` loads. It keeps `core` free to be the chunk that every other part shares.
export { serve } from './core.ts';
