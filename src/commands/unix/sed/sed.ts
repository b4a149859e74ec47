import { READ } from '../../../disk/modes.ts';
import { toText } from '../../../platform/bytes.ts';
import { Capture } from '../../../shell/streams/Capture.ts';
import type { Call } from '../toolkit/Call.ts';
import { Failure, Misuse } from '../toolkit/failures.ts';
import { tool } from '../toolkit/tool.ts';
import { Editor } from './Editor.ts';
import { Lines } from './Lines.ts';
import { ScriptParser } from './script.ts';

const CANNOT_EDIT = 4;

export const sed = tool({
  name: 'sed',
  usage: '[OPTION]... SCRIPT [FILE]...',
  summary: "Edit each line with a script such as 's/old/new/g', '1d' or '/error/p'.",
  options: {
    '-n, --quiet, --silent': 'print only what the script prints',
    '-e, --expression=SCRIPT': 'add to the script',
    '-f, --file=FILE': 'add the script in a file',
    '-E, -r, --regexp-extended': 'let + ? | ( ) { } be operators without a backslash',
    '-i, --in-place[=SUFFIX]': 'change the files, keeping the old ones under SUFFIX if it is given',
    '-s, --separate': 'number the lines of each file anew',
    '-z, --null-data': 'end lines with a zero byte',
  },
  async run(call) {
    const { options, files } = call;
    const names = [...call.operands];
    const scriptFiles = await Promise.all(options.values('-f').map(async (name) => toText(await files.read(name))));
    const pieces = options.has('-e', '-f') ? [...options.values('-e'), ...scriptFiles] : names.splice(0, 1);
    if (pieces.length === 0) throw new Misuse('no script specified');
    if (options.has('-i') && names.length === 0) throw new Failure('no input files', CANNOT_EDIT);
    const commands = new ScriptParser(pieces, options.has('-E')).parse();
    const written = commands.filter(({ name, text }) => 'sw'.includes(name) && text);
    const outputs = new Map(written.map(({ text }) => [text, files.openOutput(text)]));
    const streams = names.length === 0 ? [['-']] : options.has('-i', '-s') ? names.map((name) => [name]) : [names];
    for (const stream of streams) {
      const editor = new Editor(call, commands, new Lines(call, stream), outputs);
      await (options.has('-i') ? editInPlace(call, stream[0], editor) : editor.run());
      if (editor.exitStatus !== undefined) return editor.exitStatus || call.status;
    }
    return call.status;
  },
});

/** The file changes only when all of its new text is ready, so Ctrl+C loses nothing. */
async function editInPlace(call: Call, name: string, editor: Editor): Promise<void> {
  const { files, options } = call;
  if (files.isDirectory(name)) throw new Failure(`couldn't edit ${name}: not a regular file`, CANNOT_EDIT);
  const edited = new Capture();
  await call.redirect(edited);
  await editor.run();
  await call.flush();
  if (!files.permits(name, READ)) return;
  const backup = options.value('-i');
  await call.attempt(`couldn't edit ${name}`, async () => {
    if (backup) files.disk.write(files.resolve(name + backup), files.disk.read(files.resolve(name)));
    await files.write(name, edited.bytes);
  });
}
