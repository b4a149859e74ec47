// What every confined worker holds from the start: the launcher, and the packages that nearly every program uses.
import { providePackages } from '../../java/launcher/packages.ts';
import { runProgram } from '../../java/launcher/runProgram.ts';
import type { GuestChannel } from '../../platform/channel/GuestChannel.ts';
import type { Program } from '../../platform/program.ts';
import { connectHost, RemoteError } from '../../platform/remote.ts';
import { PYTHON } from '../../python/protocol.ts';
import type { runPython } from '../../python/runPython.ts';
import type { LoadPart } from './boot.ts';

import.meta.glob(
  [
    '../../java/library/{lang,io,util}/index.ts',
    '../../hadoop/{conf,fs,io,util,mapred,mapreduce}/index.ts',
    '../../hadoop/mapreduce/lib/{input,output}/index.ts',
  ],
  { eager: true },
);

/** Runs one program after another, for as long as the worker lives. */
export function serve(channel: GuestChannel, load: LoadPart): never {
  connectHost({
    call(service, method, args) {
      // JSON would turn an omitted last argument into null.
      const given = args.slice(0, args.findLastIndex((arg) => arg !== undefined) + 1);
      const { value, error } = channel.ask({ service, method, args: given });
      if (error) throw new RemoteError(error.kind, error.message);
      return value;
    },
    print: (descriptor, bytes) => channel.print(descriptor, bytes),
  });
  providePackages((name) => load(`${name}.js`));
  const run = (program: Program): number =>
    program.mainClass === PYTHON ? (load('python.js').runPython as typeof runPython)(program) : runProgram(program);
  for (let status = 0; ;) status = run(channel.ask({ status }).value as Program);
}
