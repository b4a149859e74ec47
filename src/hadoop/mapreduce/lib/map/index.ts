export { InverseMapper, MultithreadedMapper, RegexMapper, TokenCounterMapper } from './mappers.ts';
