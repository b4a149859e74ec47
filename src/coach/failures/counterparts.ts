/** Hadoop's classes whose names the JDK, or a library on Hadoop's class path, also uses. */
export const HADOOP_NAMESAKES: ReadonlyMap<string, string> = new Map(
  ['io.Text', 'fs.Path', 'fs.FileSystem', 'conf.Configuration', 'mapreduce.Job', 'mapreduce.Mapper', 'util.Tool'].map(
    (name) => [name.replace(/^.*\./, ''), `org.apache.hadoop.${name}`],
  ),
);

/** The Writable for each plain type. */
export const WRITABLES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    String: 'Text',
    int: 'IntWritable',
    Integer: 'IntWritable',
    long: 'LongWritable',
    Long: 'LongWritable',
    float: 'FloatWritable',
    Float: 'FloatWritable',
    double: 'DoubleWritable',
    Double: 'DoubleWritable',
    boolean: 'BooleanWritable',
    Boolean: 'BooleanWritable',
  }),
);
