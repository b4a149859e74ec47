import { currentTime } from '../../../../../platform/program.ts';
import { defineClass } from '../../../../runtime/classes.ts';
import { InputStream } from '../../../io/InputStream.ts';
import { File } from '../../../io/File.ts';
import { FileInputStream } from '../../../io/FileInputStream.ts';
import { standardStreams } from '../../../io/standardStreams.ts';
import { Properties } from '../../../util/Properties.ts';
import { levelNamed, logState, ROOT } from './backend.ts';

export class BasicConfigurator {
  static {
    defineClass(this, 'org.apache.log4j.BasicConfigurator');
  }

  /** Repeats the log on standard output. */
  static configure(): void {
    const start = currentTime();
    const { out } = standardStreams();
    logState().sinks.push(({ time, level, name, message, trace }) => {
      out.print(`${Math.floor(time - start)} [main] ${level} ${name}  - ${message}\n${trace}`);
    });
  }
}

export class PropertyConfigurator {
  static {
    defineClass(this, 'org.apache.log4j.PropertyConfigurator');
  }

  /** Takes over the levels. Appenders and layouts stay Hadoop's. */
  static configure(source: Properties | InputStream | string): void {
    const properties = source instanceof Properties ? source : load(source);
    for (const key of properties.stringPropertyNames()) {
      const [isLogger, name = ROOT] = /^log4j\.(?:root(?:Logger|Category)|logger\.(.+))$/.exec(key) ?? [];
      const level = levelNamed(properties.getProperty(key)!.split(',')[0]);
      if (isLogger && level) logState().levels.set(name, level);
    }
  }
}

function load(source: InputStream | string): Properties {
  const properties = new Properties();
  if (source instanceof InputStream) properties.load(source);
  else if (new File(source).isFile()) properties.load(new FileInputStream(source));
  else standardStreams().err.println(`log4j:ERROR Could not read configuration file [${source}].`);
  return properties;
}
