export { ValueAggregatorCombiner, ValueAggregatorReducer } from './reducers.ts';
