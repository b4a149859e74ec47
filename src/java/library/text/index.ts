export { DecimalFormat, NumberFormat } from './DecimalFormat.ts';
export { DecimalFormatSymbols } from './DecimalFormatSymbols.ts';
export { Format, ParseException, ParsePosition } from './Format.ts';
export { MessageFormat } from './MessageFormat.ts';
export { Normalizer } from './Normalizer.ts';
export { DateFormat, DateFormatSymbols, SimpleDateFormat } from './SimpleDateFormat.ts';
