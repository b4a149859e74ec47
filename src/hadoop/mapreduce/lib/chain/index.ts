export { ChainMapper, ChainReducer } from './chains.ts';
