// The system properties by which the `java` command passes on what it knows.

/** `true` for `java -ea`. */
export const ASSERTIONS_PROPERTY = 'howdah.assertions';

/** `false` if the class path names none of Hadoop's jars, so its classes are not to be found. */
export const HADOOP_PROPERTY = 'howdah.hadoop';
