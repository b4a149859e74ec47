// What the `MultipleOutputs` of both APIs share.
import { IllegalArgumentException } from '../../../java/library/lang/exceptions.ts';
import type { Class } from '../../../java/runtime/classes.ts';
import { nameOfClass } from '../../../java/runtime/objects.ts';
import type { Configuration } from '../../conf/Configuration.ts';
import { JobConf } from '../../mapred/JobConf.ts';

const OUTPUTS = 'mapreduce.multipleoutputs';
export const COUNTS_OUTPUTS = `${OUTPUTS}.counters`;

export const namedOutputsOf = (conf: Configuration): string[] => conf.get(OUTPUTS, '').split(' ').filter(Boolean);

// The misspellings in these messages are Hadoop's; students search for them.
export function checkToken(name: string | null): void {
  if (!name) throw new IllegalArgumentException('Name cannot be NULL or emtpy');
  const stray = /[^A-Za-z0-9]/.exec(name);
  if (stray) throw new IllegalArgumentException(`Name cannot be have a '${stray[0]}' char`);
}

export function checkBaseName(name: string): void {
  if (name === 'part') throw new IllegalArgumentException("output name cannot be 'part'");
}

/** @param classes Its format, its key class and its value class. */
export function addNamedOutput(conf: Configuration, name: string, classes: readonly Class[]): void {
  checkToken(name);
  checkBaseName(name);
  if (namedOutputsOf(conf).includes(name))
    throw new IllegalArgumentException(`Named output '${name}' already alreadyDefined`);
  conf.set(OUTPUTS, `${conf.get(OUTPUTS, '')} ${name}`);
  conf.setStrings(`${OUTPUTS}.namedOutput.${name}`, ...classes.map(nameOfClass));
}

/** The job's settings as they would be if the named output were its only one. */
export function settingsOfOutput(job: Configuration, name: string, formatProperty: string): JobConf {
  checkToken(name);
  const names = job.getStrings(`${OUTPUTS}.namedOutput.${name}`);
  if (!names) throw new IllegalArgumentException(`Named output '${name}' not defined`);
  const conf = new JobConf(job);
  conf.set(formatProperty, names[0]);
  conf.setOutputKeyClass(conf.getClassByName(names[1]));
  conf.setOutputValueClass(conf.getClassByName(names[2]));
  return conf;
}
