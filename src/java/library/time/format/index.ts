export { DateTimeParseException } from '../exceptions.ts';
export { DateTimeFormatter } from './DateTimeFormatter.ts';
export { DateTimeFormatterBuilder } from './DateTimeFormatterBuilder.ts';
export { FormatStyle, ResolverStyle, TextStyle } from './styles.ts';
