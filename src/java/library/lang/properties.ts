import { currentProgram, perProgram } from '../../../platform/program.ts';
import { JAVA_VERSION } from '../../javac/version.ts';
import type { JavaMap } from '../util/JavaMap.ts';
import { Properties } from '../util/Properties.ts';

/** The running program's system properties. */
export const systemProperties = perProgram(() => {
  const { user, directory, environment, classPath, properties } = currentProgram();
  const entries = Object.entries({
    'file.encoding': 'UTF-8',
    'file.separator': '/',
    'java.class.path': classPath.join(':'),
    'java.class.version': '61.0',
    'java.home': environment.JAVA_HOME ?? '/usr/lib/jvm/java-17-openjdk-amd64',
    'java.io.tmpdir': '/tmp',
    'java.specification.version': '17',
    'java.vendor': 'Howdah',
    'java.version': JAVA_VERSION,
    'java.vm.name': 'Howdah',
    'line.separator': '\n',
    'os.arch': 'amd64',
    'os.name': 'Linux',
    'os.version': '6.1.0',
    'path.separator': ':',
    'user.dir': directory,
    'user.home': environment.HOME ?? `/home/${user}`,
    'user.language': 'en',
    'user.name': user,
    ...properties,
  });
  const all = new Properties();
  for (const [name, value] of entries) all.setProperty(name, value);
  return all as JavaMap<unknown, unknown> as JavaMap<string, string>;
});
