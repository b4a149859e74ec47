// What all the Configurations of one program share: the default resources and the deprecated keys.
import { perProgram } from '../../platform/program.ts';
import { logOf } from '../util/log.ts';
import { DEFAULTS, type Subsystem } from './defaults.ts';

const log = logOf('org.apache.hadoop.conf.Configuration.deprecation');

export const registry = perProgram(() => ({
  resources: ['core-default.xml', 'core-site.xml'],
  renamed: new Map(Object.entries(DEFAULTS.core.renamed)),
  warned: new Set<string>(),
  /** Grows with each change, so that a Configuration can tell that it is out of date. */
  version: 0,
  subsystems: new Set<Subsystem>(['core']),
}));

export function addDefaultResource(name: string): void {
  const shared = registry();
  if (shared.resources.includes(name)) return;
  shared.resources.push(name);
  shared.version++;
}

export function addDeprecation(key: string, newKeys: readonly string[]): void {
  const shared = registry();
  if (shared.renamed.has(key)) return;
  shared.renamed.set(key, newKeys);
  shared.version++;
}

/**
 * Adds a subsystem's files and deprecated keys to every Configuration. Hadoop does so when it loads the subsystem's
 * first class: until then, a program does not see `dfs.replication` or `mapreduce.job.reduces`.
 */
export function loadSubsystem(subsystem: Subsystem): void {
  if (registry().subsystems.has(subsystem)) return;
  registry().subsystems.add(subsystem);
  for (const [key, newKeys] of Object.entries(DEFAULTS[subsystem].renamed)) addDeprecation(key, newKeys);
  addDefaultResource(`${subsystem}-default.xml`);
  addDefaultResource(`${subsystem}-site.xml`);
  if (subsystem === 'mapred') loadSubsystem('yarn');
}

/** The present names of a key, if it is deprecated. Says so in the log the first time. */
export function newKeysOf(key: string): readonly string[] | undefined {
  const { renamed, warned } = registry();
  const newKeys = renamed.get(key);
  if (newKeys && !warned.has(key)) {
    warned.add(key);
    log.info(`${key} is deprecated. Instead, use ${newKeys.join(', ')}`);
  }
  return newKeys;
}
