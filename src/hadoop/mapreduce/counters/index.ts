export { AbstractCounters, LimitExceededException } from './AbstractCounters.ts';
