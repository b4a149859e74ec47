// Hadoop's built-in settings. tools/settings/ListDefaults.java generates the data.
import generated from './defaults.generated.json' with { type: 'json' };

export type Subsystem = 'core' | 'hdfs' | 'mapred' | 'yarn';

interface SubsystemDefaults {
  /** The content of the subsystem's `-default.xml`. */
  readonly values: Readonly<Record<string, string>>;
  /** The present names of each deprecated key. */
  readonly renamed: Readonly<Record<string, readonly string[]>>;
}

export const DEFAULTS: Readonly<Record<Subsystem, SubsystemDefaults>> = generated;
