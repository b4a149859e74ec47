import { qualified } from '../projects.ts';
import { classSettings, HINTS, type NewTask, type Task, type Templates, writablesIn } from './templates.ts';

const fromHadoop = (...names: string[]): string[] => names.map((name) => `org.apache.hadoop.${name}`);

/** Each group of imports gets a paragraph. */
function file(packageName: string, imports: readonly string[][], body: string): string {
  const groups = imports.map((group) => group.map((name) => `import ${name};`).join('\n'));
  return `${[packageName && `package ${packageName};`, ...groups, body].filter(Boolean).join('\n\n')}\n`;
}

function task(base: string, method: keyof typeof HINTS, values: string, options: NewTask): string {
  const { packageName, name, input, output } = options;
  const hadoop = fromHadoop(...writablesIn(input, output).map((type) => `io.${type}`), `mapreduce.${base}`);
  return file(
    packageName,
    [['java.io.IOException'], hadoop],
    `public class ${name} extends ${base}<${input.key}, ${input.value}, ${output.key}, ${output.value}> {

    @Override
    protected void ${method}(${input.key} key, ${values}, Context context)
            throws IOException, InterruptedException {
        // ${HINTS[method]}
    }
}`,
  );
}

export const javaTemplates: Templates = {
  plain({ packageName, name, hasMain }) {
    const main = hasMain ? '    public static void main(String[] args) {\n\n    }\n' : '';
    return file(packageName, [], `public class ${name} {\n\n${main}}`);
  },

  mapper: (options) => task('Mapper', 'map', `${options.input.value} value`, options),

  reducer: (options) => task('Reducer', 'reduce', `Iterable<${options.input.value}> values`, options),

  driver(options) {
    const { packageName, name, mapper, reducer } = options;
    const prefix = qualified(packageName, '');
    const nameOf = (task: Task): string => task.name.slice(task.name.startsWith(prefix) ? prefix.length : 0);
    const settings = classSettings(options, nameOf).map(
      ([method, type]) => `        job.${method}(${type.replace(/(?<=.)\$/g, '.')}.class);`,
    );
    const imports = fromHadoop(
      'conf.Configuration',
      'fs.Path',
      ...writablesIn(mapper?.output, reducer?.output).map((type) => `io.${type}`),
      'mapreduce.Job',
      'mapreduce.lib.input.FileInputFormat',
      'mapreduce.lib.output.FileOutputFormat',
    );
    return file(
      packageName,
      [imports],
      `public class ${name} {

    public static void main(String[] args) throws Exception {
        if (args.length != 2) {
            System.err.println("Usage: ${name} <input> <output>");
            System.exit(2);
        }
        Job job = Job.getInstance(new Configuration(), "${name}");
${settings.join('\n')}
        FileInputFormat.addInputPath(job, new Path(args[0]));
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        System.exit(job.waitForCompletion(true) ? 0 : 1);
    }
}`,
    );
  },
};
