import { curly, Failure } from '../toolkit/failures.ts';
import { tool } from '../toolkit/tool.ts';
import { joinPath } from '../toolkit/walk.ts';

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789';
const BLANKS = /X{3,}(?=[^X]*$)/;

export const mktemp = tool({
  name: 'mktemp',
  usage: '[OPTION]... [TEMPLATE]',
  summary: 'Make a file with a new name, and print the name. Random letters replace the XXX of a template.',
  options: { '-d, --directory': 'make a folder', '-p FOLDER': 'make it here instead of in /tmp' },
  run(call) {
    const { files, options, lab } = call;
    const [given] = call.expectOperands(0, 1);
    const folder = options.value('-p') ?? (given === undefined ? '/tmp' : undefined);
    const template = folder === undefined ? given : joinPath(folder, given ?? 'tmp.XXXXXXXXXX');
    if (!BLANKS.test(template)) throw new Failure(`too few X's in template ${curly(given)}`);
    const randomLetter = (): string => ALPHABET[Math.floor(lab.random() * ALPHABET.length)];
    let name: string;
    do name = template.replace(BLANKS, (blanks) => blanks.replace(/X/g, randomLetter));
    while (files.status(name));
    if (options.has('-d')) files.disk.makeDirectory(files.resolve(name));
    else files.openOutput(name);
    files.disk.change(files.resolve(name), { mode: options.has('-d') ? 0o700 : 0o600 });
    call.say(name);
  },
});
