// How a job's configuration travels from its driver to its tasks.
import { type Configuration, settings } from './Configuration.ts';
import { DEFAULTS } from './defaults.ts';
import { isBuiltIn } from './resources.ts';

/** All but Hadoop's default values, which every program already has. */
export type PackedConfiguration = readonly (readonly [name: string, value: string, source: string])[];

export function packConfiguration(conf: Configuration): PackedConfiguration {
  const entries = conf[settings].entries().filter(([, setting]) => !isBuiltIn(setting));
  return entries.map(([name, { value, sources }]) => [name, value, sources.at(-1)!]);
}

/** Replaces the content of `conf`. It reads no site file. */
export function unpackConfiguration(packed: PackedConfiguration, conf: Configuration): void {
  conf.clear();
  for (const subsystem of Object.keys(DEFAULTS)) conf.addResource(`${subsystem}-default.xml`);
  const declarations = packed.map(([name, value, source]) => ({ name, value, isFinal: false, sources: [source] }));
  conf[settings].addResource({ name: 'job.xml', declarations: () => declarations });
}
