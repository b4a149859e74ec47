// The English patterns behind the styles FULL, LONG, MEDIUM and SHORT, in that order.
const DATES = ['EEEE, MMMM d, y', 'MMMM d, y', 'MMM d, y', 'M/d/yy'];
const TIMES = ['h:mm:ss a zzzz', 'h:mm:ss a z', 'h:mm:ss a', 'h:mm a'];

export function styledPattern(dateStyle: number | undefined, timeStyle: number | undefined): string {
  if (dateStyle === undefined) return TIMES[timeStyle!];
  return DATES[dateStyle] + (timeStyle === undefined ? '' : (dateStyle < 2 ? " 'at' " : ', ') + TIMES[timeStyle]);
}
