export const HOME = '/home/hadoop';
export const WORKSPACE = `${HOME}/workspace`;
export const HADOOP_HOME = '/usr/local/hadoop';
