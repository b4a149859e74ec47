import { unpackBytes } from '../../../shell/text/byteStrings.ts';
import type { Command } from '../../Command.ts';
import { tool } from '../toolkit/tool.ts';

function converterAs(name: string, system: string, lineEnd: string): Command {
  return tool({
    name,
    usage: '[FILE]...',
    summary: `Give files the line ends of ${system}.`,
    run: (call) =>
      call.eachInput(async (input, file) => {
        const text = await call.readAll(input);
        if (file === '-') return call.print(text.replace(/\r?\n/g, lineEnd));
        if (text.includes('\0')) return call.warn(`Skipping binary file ${file}`);
        await call.warn(`converting file ${file} to ${system} format...`);
        await call.attempt(file, () => call.files.write(file, unpackBytes(text.replace(/\r?\n/g, lineEnd))));
      }),
  });
}

export const dos2unix = converterAs('dos2unix', 'Unix', '\n');
export const unix2dos = converterAs('unix2dos', 'DOS', '\r\n');
