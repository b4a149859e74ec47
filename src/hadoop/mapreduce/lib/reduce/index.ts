export { IntSumReducer, LongSumReducer } from './reducers.ts';
