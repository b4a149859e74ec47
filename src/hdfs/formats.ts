// How HDFS writes sizes and times in its messages and reports.
const PREFIXES = 'KMGTPE';

/** A number in Hadoop's short form, such as `1.5 K` or `384 MB`. Decimals appear only when it is not exact. */
export function withBinaryPrefix(value: number | bigint, unit: string, decimals: number): string {
  const size = BigInt(value);
  if (size < 0n) return `-${withBinaryPrefix(-size, unit, decimals)}`;
  if (size < 1024n) return unit === '' ? String(size) : `${size} ${unit}`;
  let power = 1;
  while (size >> BigInt(10 * (power + 1)) > 0n) power++;
  const scale = 1n << BigInt(10 * power);
  if (size % scale === 0n) return `${size / scale} ${PREFIXES[power - 1]}${unit}`;
  const rounded = (Number(size) / Number(scale)).toFixed(decimals);
  if (Number(rounded) < 1024) return `${rounded} ${PREFIXES[power - 1]}${unit}`;
  return `${(1).toFixed(decimals)} ${PREFIXES[power]}${unit}`;
}

/** Such as `1198538 (1.14 MB)`. */
export const describeBytes = (size: number): string => `${size} (${withBinaryPrefix(size, 'B', 2)})`;

export const describeShare = (part: number, whole: number): string =>
  `${(whole === 0 ? 0 : (100 * part) / whole).toFixed(2)}%`;

/** Such as `Sat Feb 29 13:45:00 UTC 2020`. */
export function describeTime(time: number): string {
  const [weekday, day, month, year, clock] = new Date(time).toUTCString().split(/,? /);
  return `${weekday} ${month} ${day} ${clock} UTC ${year}`;
}

/** Such as `2020-02-29 13:45:00`. */
export const toSecond = (time: number | bigint): string =>
  new Date(Number(time)).toISOString().slice(0, 19).replace('T', ' ');

export const toMinute = (time: number | bigint): string => toSecond(time).slice(0, -3);

/** Such as `2020-02-29 13:45:00,000`. */
export const describeLogTime = (time: number): string => `${toSecond(time)},${String(time % 1000).padStart(3, '0')}`;
