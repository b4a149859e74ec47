export { UnsupportedTemporalTypeException } from '../exceptions.ts';
export { ChronoField } from './ChronoField.ts';
export { ChronoUnit } from './ChronoUnit.ts';
export {
  Temporal,
  TemporalAccessor,
  TemporalAdjuster,
  TemporalAmount,
  TemporalField,
  TemporalQuery,
  TemporalUnit,
} from './interfaces.ts';
export { TemporalAdjusters } from './TemporalAdjusters.ts';
export { IsoFields, WeekFields } from './WeekFields.ts';
