import type { Class } from '../../java/runtime/classes.ts';
import type { Configuration } from '../conf/Configuration.ts';

/**
 * The class that a property names.
 * @param fallback A class below `org.apache.hadoop`. It goes by name so that its package is loaded only when needed.
 */
export function configuredClass<Instance>(conf: Configuration, property: string, fallback: string): Class<Instance>;
export function configuredClass<Instance>(conf: Configuration, property: string): Class<Instance> | null;
export function configuredClass(conf: Configuration, property: string, fallback?: string): Class | null {
  return conf.getClass(property, null) ?? (fallback ? conf.getClassByName(`org.apache.hadoop.${fallback}`) : null);
}
