import type { Command } from '../Command.ts';
import { hadoop } from './hadoop.ts';
import { hdfs } from './hdfs.ts';
import { jps } from './jps.ts';
import { startAndStopScripts } from './startAndStop.ts';

export const hadoopCommands: readonly Command[] = [hadoop, hdfs, jps, ...startAndStopScripts];
