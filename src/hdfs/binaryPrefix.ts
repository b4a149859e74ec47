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
