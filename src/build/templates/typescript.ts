import { projectOf, sourceFolderOf } from '../projects.ts';
import { classSettings, HINTS, type NewTask, type Task, type Templates, writablesIn } from './templates.ts';

const importLine = (names: readonly string[], module: string): string =>
  names.length > 0 ? `import { ${names.join(', ')} } from '${module}';\n` : '';

/** New files are in `src` itself. */
const importOf = ({ name, path }: Task): string =>
  importLine([name], `.${path.slice(sourceFolderOf(projectOf(path)!).length, -'.ts'.length)}`);

function task(base: string, method: keyof typeof HINTS, values: string, { name, input, output }: NewTask): string {
  const written = `${output.key}, ${output.value}`;
  return `${importLine(writablesIn(input, output), 'hadoop/io')}${importLine(['type Context', base], 'hadoop/mapreduce')}
export class ${name} extends ${base}<${input.key}, ${input.value}, ${written}> {
  override ${method}(key: ${input.key}, ${values}, context: Context<${written}>): void {
    // ${HINTS[method]}
  }
}
`;
}

export const typeScriptTemplates: Templates = {
  plain: ({ name, hasMain }) =>
    `export class ${name} {\n${hasMain ? '  static main(args: string[]): void {\n\n  }' : ''}\n}\n`,

  mapper: (options) => task('Mapper', 'map', `value: ${options.input.value}`, options),

  reducer: (options) => task('Reducer', 'reduce', `values: Iterable<${options.input.value}>`, options),

  driver(options) {
    const { name, mapper, reducer } = options;
    const settings = classSettings(options, (task) => task.name).map(([method, type]) => `    job.${method}(${type});`);
    const imports = [
      importLine(['Configuration'], 'hadoop/conf'),
      importLine(['Path'], 'hadoop/fs'),
      importLine(writablesIn(mapper?.output, reducer?.output), 'hadoop/io'),
      importLine(['Job'], 'hadoop/mapreduce'),
      importLine(['FileInputFormat'], 'hadoop/mapreduce/lib/input'),
      importLine(['FileOutputFormat'], 'hadoop/mapreduce/lib/output'),
      ...[mapper, reducer].map((task) => (task ? importOf(task) : '')),
    ];
    return `${imports.join('')}
export class ${name} {
  static main(args: string[]): number {
    if (args.length !== 2) {
      console.error('Usage: ${name} <input> <output>');
      return 2;
    }
    const job = Job.getInstance(new Configuration(), '${name}');
${settings.join('\n')}
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    return job.waitForCompletion(true) ? 0 : 1;
  }
}
`;
  },
};
