import type { Reporter } from '../mapred/Reporter.ts';
import { logOf } from '../util/log.ts';

const log = logOf('org.apache.hadoop.streaming.PipeMapRed');

export const REPORT_PREFIX = 'stream.stderr.reporter.prefix';

/** Acts on a line of standard error such as `reporter:counter:Group,Name,1` or `reporter:status:Text`. */
export function applyReport(line: string, prefix: string, reporter: Reporter): void {
  const [, kind, rest] = /^(counter|status):(.*)$/s.exec(line.slice(prefix.length)) ?? [];
  if (kind === undefined) return log.warn(`Cannot parse reporter line: ${line}`);
  if (kind === 'status') return reporter.setStatus(rest.trim());
  const fields = rest.trim().replace(/,+$/, '').split(',');
  if (fields.length !== 3) return log.warn(`Cannot parse counter line: ${line}`);
  const [group, name, amount] = fields;
  if (/^[-+]?\d+$/.test(amount)) reporter.incrCounter(group, name, BigInt(amount));
  else log.warn(`Cannot parse counter increment '${amount}' from line: ${line}`);
}
