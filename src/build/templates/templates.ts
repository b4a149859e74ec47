// The classes that the wizards write. Each compiles as it is, and says where the student's own code goes.

/** The simple names of a key's class and a value's. */
export interface PairTypes {
  readonly key: string;
  readonly value: string;
}

export interface NewClass {
  readonly packageName: string;
  readonly name: string;
}

export interface NewTask extends NewClass {
  readonly input: PairTypes;
  readonly output: PairTypes;
}

/** A mapper or a reducer of the project. */
export interface Task {
  /** As `DeclaredClass` has it. */
  readonly name: string;
  readonly path: string;
  readonly output: PairTypes;
}

export interface NewDriver extends NewClass {
  readonly mapper?: Task;
  readonly reducer?: Task;
}

export interface Templates {
  plain(options: NewClass & { readonly hasMain: boolean }): string;
  mapper(options: NewTask): string;
  reducer(options: NewTask): string;
  driver(options: NewDriver): string;
}

export const WRITABLES = [
  'Text',
  'IntWritable',
  'LongWritable',
  'FloatWritable',
  'DoubleWritable',
  'BooleanWritable',
  'BytesWritable',
  'NullWritable',
];

/** Those of Hadoop's types that the pairs name, sorted. */
export const writablesIn = (...pairs: (PairTypes | undefined)[]): string[] =>
  WRITABLES.filter((type) => pairs.some((pair) => pair?.key === type || pair?.value === type)).sort();

/** The driver's calls that name a class, as method and class. */
export function classSettings({ name, mapper, reducer }: NewDriver, nameOf: (task: Task) => string): string[][] {
  const output = (reducer ?? mapper)?.output;
  const settings = {
    setJarByClass: name,
    setMapperClass: mapper && nameOf(mapper),
    setReducerClass: reducer && nameOf(reducer),
    setMapOutputKeyClass: reducer && mapper?.output.key,
    setMapOutputValueClass: reducer && mapper?.output.value,
    setOutputKeyClass: output?.key,
    setOutputValueClass: output?.value,
  };
  return Object.entries(settings).flatMap(([method, type]) => (type ? [[method, type]] : []));
}

export const HINTS = {
  map: 'Runs once for each record. Pass pairs on with context.write(key, value).',
  reduce: 'Runs once for each key, with all its values. Write results with context.write(key, value).',
};
