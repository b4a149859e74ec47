import { currentProgram } from '../../platform/program.ts';
import { Access } from '../classfile/model.ts';
import { readClass } from '../classfile/readClass.ts';
import { compile } from '../compiler/compile.ts';
import { formatLog } from '../compiler/diagnostics/format.ts';
import { defaultLint, Log } from '../compiler/diagnostics/Log.ts';
import type { CompiledClass } from '../compiler/generate/generate.ts';
import { decodeSource } from '../compiler/source/decode.ts';
import { addClassSource } from '../launcher/classPath.ts';
import { findClass } from '../launcher/findClass.ts';
import { runMain } from '../launcher/runProgram.ts';
import { diskClassPath } from './diskClassPath.ts';
import { readFile } from './files.ts';
import { print, reportingRefusal } from './javac.ts';
import { Refusal, Status } from './Refusal.ts';

const LINT = new Set([...defaultLint, 'deprecation', 'unchecked']);

const failure = (problem: string): Refusal => new Refusal(`error: ${problem}`, Status.ERRORS);

/** Compiles one file in memory and runs its first class. */
export function runSourceFile(path: string, args: readonly string[]): number {
  return reportingRefusal(() => {
    const classes = compileAlone(path);
    checkMainMethod(classes[0]);
    const files = new Map(classes.map(({ name, bytes }) => [`${name}.class`, bytes]));
    addClassSource({ path, read: (name) => files.get(name) ?? null });
    runMain(findClass(classes[0].name.replaceAll('/', '.'))!, args);
    return Status.OK;
  });
}

function compileAlone(path: string): CompiledClass[] {
  const classPath = diskClassPath({ classPath: currentProgram().classPath, sourcePath: [] });
  const { classes, log } = compile([decodeSource(path, readFile(path))], classPath, {
    log: new Log(LINT),
    allowsAnyFileName: true,
  });
  print(2, formatLog(log));
  if (log.errorCount > 0) throw failure('compilation failed');
  if (classes.length === 0) throw failure('no class declared in source file');
  return classes;
}

function checkMainMethod({ name, bytes }: CompiledClass): void {
  const { methods } = readClass(bytes, { skipCode: true });
  const main = methods.find(
    (method) => method.name === 'main' && method.descriptor.startsWith('([Ljava/lang/String;)'),
  );
  if (!main) throw failure(`can't find main(String[]) method in class: ${name.replaceAll('/', '.')}`);
  if (~main.access & (Access.PUBLIC | Access.STATIC)) throw failure("'main' method is not declared 'public static'");
  if (!main.descriptor.endsWith('V')) throw failure("'main' method is not declared with a return type of 'void'");
}
