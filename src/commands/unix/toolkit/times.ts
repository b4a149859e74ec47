// The lab's clock shows UTC.

const DAYS = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'];
const MONTHS = 'January February March April May June July August September October November December'.split(' ');
export const DAY_MILLISECONDS = 86_400_000;

const SHORTHANDS: Readonly<Record<string, string | undefined>> = {
  c: '%a %b %e %T %Y',
  D: '%m/%d/%y',
  F: '%Y-%m-%d',
  r: '%I:%M:%S %p',
  R: '%H:%M',
  T: '%H:%M:%S',
  x: '%D',
  X: '%T',
};

/** Text, or a number with its width and padding. */
type Piece = string | [value: number, width: number, padding?: ' '];

function piecesOf(date: Date): Record<string, Piece | undefined> {
  const [year, month, weekday, hour] = [
    date.getUTCFullYear(),
    date.getUTCMonth(),
    date.getUTCDay(),
    date.getUTCHours(),
  ];
  return {
    '%': '%',
    a: DAYS[weekday].slice(0, 3),
    A: DAYS[weekday],
    b: MONTHS[month].slice(0, 3),
    B: MONTHS[month],
    d: [date.getUTCDate(), 2],
    e: [date.getUTCDate(), 2, ' '],
    h: MONTHS[month].slice(0, 3),
    H: [hour, 2],
    I: [hour % 12 || 12, 2],
    j: [Math.floor((date.getTime() - Date.UTC(year, 0)) / DAY_MILLISECONDS) + 1, 3],
    k: [hour, 2, ' '],
    l: [hour % 12 || 12, 2, ' '],
    m: [month + 1, 2],
    M: [date.getUTCMinutes(), 2],
    n: '\n',
    N: String(date.getUTCMilliseconds()).padStart(3, '0').padEnd(9, '0'),
    p: hour < 12 ? 'AM' : 'PM',
    P: hour < 12 ? 'am' : 'pm',
    s: [Math.floor(date.getTime() / 1000), 1],
    S: [date.getUTCSeconds(), 2],
    t: '\t',
    u: [weekday || 7, 1],
    w: [weekday, 1],
    y: [year % 100, 2],
    Y: [year, 1],
    z: '+0000',
    ':z': '+00:00',
    Z: 'UTC',
  };
}

/** Formats as C's strftime does. */
export function formatTime(format: string, milliseconds: number): string {
  const pieces = piecesOf(new Date(milliseconds));
  return format.replace(/%([-_0^]?)(\d*)(:z|.)/g, (whole, flag: string, digits: string, letter: string) => {
    const shorthand = SHORTHANDS[letter];
    const piece = shorthand ? formatTime(shorthand, milliseconds) : (pieces[letter] ?? whole);
    if (typeof piece === 'string') {
      return letter === 'N' ? piece.slice(0, Number(digits || 9)) : flag === '^' ? piece.toUpperCase() : piece;
    }
    const [value, width, padding = '0'] = piece;
    return String(value).padStart(flag === '-' ? 0 : width, flag === '_' ? ' ' : flag === '0' ? '0' : padding);
  });
}

const STEP = /([-+]? *\d+|next|last)? *\b(second|sec|minute|min|hour|day|week|month|year)s?\b( +ago)?/gi;
const UNIT_SECONDS: Readonly<Record<string, number>> = { sec: 1, min: 60, hou: 3600, day: 86_400, wee: 604_800 };

/** Reads `2024-03-01 12:00`, `@1700000000`, `yesterday` or `3 days ago`. Undefined if it is none of these. */
export function parseTime(text: string, now: number): number | undefined {
  if (/^@-?\d+(?:\.\d+)?$/.test(text)) return Number(text.slice(1)) * 1000;
  const spelled = text
    .replace(/yesterday/i, '-1 day')
    .replace(/tomorrow/i, '+1 day')
    .replace(/now|today/i, '');
  const base = spelled
    .replace(STEP, '')
    .trim()
    .replace(/^(\d{4})(\d\d)(\d\d)\b/, '$1-$2-$3');
  if (base !== '' && !/\d{4}/.test(base)) return undefined;
  const hasZone = /(?:Z|UTC|GMT|:\d\d ?[-+]\d\d:?\d\d)(?: \d{4})?$/.test(base);
  const date = new Date(base === '' ? now : hasZone ? base : `${base.replace(/(?<=\d)T/, ' ')} UTC`);
  for (const [, amount = '1', unit, ago] of spelled.toLowerCase().matchAll(STEP)) {
    const count = (amount === 'next' ? 1 : amount === 'last' ? -1 : Number(amount.replace(' ', ''))) * (ago ? -1 : 1);
    if (unit === 'month' || unit === 'year') date.setUTCMonth(date.getUTCMonth() + count * (unit === 'year' ? 12 : 1));
    else date.setTime(date.getTime() + count * UNIT_SECONDS[unit.slice(0, 3)] * 1000);
  }
  return Number.isNaN(date.getTime()) ? undefined : date.getTime();
}
