import { constantsOf } from '../../../java/library/lang/Enum.ts';
import type { Class } from '../../../java/runtime/classes.ts';
import {
  FILE_SYSTEM_COUNTERS,
  INPUT_COUNTERS,
  JOB_COUNTERS,
  OUTPUT_COUNTERS,
  TASK_COUNTERS,
} from '../../execution/counterValues.ts';
import {
  FileInputFormatCounter,
  FileOutputFormatCounter,
  FileSystemCounter,
  JobCounter,
  TaskCounter,
} from './builtIn.ts';

export interface Label {
  readonly text: string;
  /** Things are listed in the order of this. */
  readonly sortKey: string;
}

const BUILT_IN = new Map<string, { text: string; constants: Class<TaskCounter> }>([
  [FILE_SYSTEM_COUNTERS, { text: 'File System Counters', constants: FileSystemCounter }],
  [JOB_COUNTERS, { text: 'Job Counters ', constants: JobCounter }],
  [TASK_COUNTERS, { text: 'Map-Reduce Framework', constants: TaskCounter }],
  [INPUT_COUNTERS, { text: 'File Input Format Counters ', constants: FileInputFormatCounter }],
  [OUTPUT_COUNTERS, { text: 'File Output Format Counters ', constants: FileOutputFormatCounter }],
]);

/** These groups are listed first, and do not count towards the limit on counters. */
export const isFrameworkGroup = (group: string): boolean =>
  group === FILE_SYSTEM_COUNTERS || group === JOB_COUNTERS || group === TASK_COUNTERS;

export function labelOfGroup(group: string): Label {
  return { text: BUILT_IN.get(group)?.text ?? group, sortKey: `${isFrameworkGroup(group) ? 0 : 1}${group}` };
}

export function labelOfCounter(group: string, name: string): Label {
  const scheme = group === FILE_SYSTEM_COUNTERS ? name.split('_')[0] : '';
  const wanted = scheme ? name.slice(scheme.length + 1) : name;
  const type = BUILT_IN.get(group)?.constants;
  const constant = type && constantsOf(type).find((candidate) => candidate.name() === wanted);
  if (!constant) return { text: name, sortKey: name };
  const text = scheme ? `${scheme}: ${constant.label}` : constant.label;
  return { text, sortKey: scheme + String(constant.ordinal()).padStart(2, '0') };
}

export const byLabel = (left: { label: Label }, right: { label: Label }): number =>
  left.label.sortKey < right.label.sortKey ? -1 : 1;
