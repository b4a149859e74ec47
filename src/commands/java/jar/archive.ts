// The jar that the command works on: a file, or else standard input and output.
import { type JarEntry, readJar } from '../../../java/jar/jar.ts';
import { concatBytes } from '../../../platform/bytes.ts';
import { type Tool, ToolFailure } from '../Tool.ts';
import type { JarOptions } from './options.ts';

export async function readArchive(tool: Tool, { file, mode }: JarOptions): Promise<JarEntry[]> {
  if (file !== undefined && mode !== 'u' && !tool.status(file)) {
    throw new ToolFailure(`java.nio.file.NoSuchFileException: ${file}`);
  }
  return [...readJar(file === undefined ? await readInput(tool) : await tool.read(file)).values()];
}

async function readInput({ process: { stdin, signal } }: Tool): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  for (let chunk = await stdin.read(signal); chunk; chunk = await stdin.read(signal)) chunks.push(chunk);
  return concatBytes(chunks);
}

export const writeArchive = (tool: Tool, { file }: JarOptions, bytes: Uint8Array): Promise<void> =>
  file === undefined ? tool.process.stdout.write(bytes) : tool.write(file, bytes);
