import type { JobConf } from '../mapred/JobConf.ts';
import type { Api } from './Api.ts';
import { newApi } from './newApi.ts';
import { oldApi } from './oldApi.ts';

export const mapApiOf = (conf: JobConf): Api => (conf.getUseNewMapper() ? newApi : oldApi);

export const reduceApiOf = (conf: JobConf): Api => (conf.getUseNewReducer() ? newApi : oldApi);

/** The API of the tasks that write the job's output. */
export const outputApiOf = (conf: JobConf): Api => (conf.getNumReduceTasks() === 0 ? mapApiOf : reduceApiOf)(conf);
