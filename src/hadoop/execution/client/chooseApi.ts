import { IOException } from '../../../java/library/io/exceptions.ts';
import { type JobConf, OLD, USES_NEW_MAPPER, USES_NEW_REDUCER } from '../../mapred/JobConf.ts';
import { MRJobConfig } from '../../mapreduce/MRJobConfig.ts';

const NEW = {
  inputFormat: MRJobConfig.INPUT_FORMAT_CLASS_ATTR,
  mapper: MRJobConfig.MAP_CLASS_ATTR,
  partitioner: MRJobConfig.PARTITIONER_CLASS_ATTR,
  reducer: MRJobConfig.REDUCE_CLASS_ATTR,
  outputFormat: MRJobConfig.OUTPUT_FORMAT_CLASS_ATTR,
};

/** Each side of a job uses the new API unless it has an old class, and must then have no class of the other API. */
export function chooseApi(conf: JobConf): void {
  const hasReducers = conf.getNumReduceTasks() !== 0;
  const check = (side: string, isNew: boolean, roles: (keyof typeof NEW)[]): void => {
    const stray = roles.map((role) => (isNew ? OLD : NEW)[role]).find((property) => conf.get(property) !== null);
    const mode = isNew ? `new ${side} API` : `${side} compatibility`;
    if (stray) throw new IOException(`${stray} is incompatible with ${mode} mode.`);
  };
  conf.setBooleanIfUnset(USES_NEW_MAPPER, conf.get(OLD.mapper) === null);
  check('map', conf.getUseNewMapper(), ['inputFormat', 'mapper', hasReducers ? 'partitioner' : 'outputFormat']);
  if (!hasReducers) return;
  conf.setBooleanIfUnset(USES_NEW_REDUCER, conf.get(OLD.reducer) === null);
  check('reduce', conf.getUseNewReducer(), ['outputFormat', 'reducer']);
}
