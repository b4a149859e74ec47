// The properties that carry a streaming job from its driver to its tasks.
import { URLDecoder, URLEncoder } from '../../java/library/net/formEncoding.ts';
import type { Configuration } from '../conf/Configuration.ts';

export type Stage = 'map' | 'combine' | 'reduce';

/** `NAME=VALUE` entries between spaces, so no value can hold one. */
export const ADDED_ENVIRONMENT = 'stream.addenvironment';
/** The local files that the job ships, as `-files` lists them. */
export const SHIPPED_FILES = 'tmpfiles';

export const commandOf = (conf: Configuration, stage: Stage): string =>
  URLDecoder.decode(conf.get(`stream.${stage}.streamprocessor`, ''));

export function setCommand(conf: Configuration, stage: Stage, command: string): void {
  conf.set(`stream.${stage}.streamprocessor`, URLEncoder.encode(command));
}

/** How a command's lines stand for records. */
export interface LineFormat {
  readonly inputSeparator: string;
  readonly outputSeparator: string;
  readonly keyFields: number;
}

/** A combiner follows the reducer's settings. */
export function lineFormatOf(conf: Configuration, stage: Stage): LineFormat {
  const side = stage === 'map' ? 'map' : 'reduce';
  return {
    inputSeparator: conf.get(`stream.${side}.input.field.separator`, '\t'),
    outputSeparator: conf.get(`stream.${side}.output.field.separator`, '\t'),
    keyFields: conf.getInt(`stream.num.${side}.output.key.fields`, 1),
  };
}
