/** The asset that holds the examples jar and its sources: a zip, with paths relative to `$HADOOP_HOME`. */
export const EXAMPLES_ARCHIVE = 'examples.zip';

export const EXAMPLES_JAR = 'share/hadoop/mapreduce/hadoop-mapreduce-examples-3.5.0.jar';
