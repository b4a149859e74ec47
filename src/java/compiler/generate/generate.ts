import { ClassLimitError } from '../../classfile/errors.ts';
import { Access, type ClassFile } from '../../classfile/model.ts';
import { writeClass } from '../../classfile/writeClass.ts';
import type { Log } from '../diagnostics/Log.ts';
import type { SourceFile } from '../source/SourceFile.ts';
import type { ClassDeclaration, Declaration } from '../syntax/tree.ts';
import { generateClass } from './classes/generateClass.ts';
import { type GenerateOptions, Nest } from './Nest.ts';

export interface CompiledClass {
  /** The internal name, which is also the file's path without `.class`. */
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly source: SourceFile;
}

const LIMIT_MESSAGES = {
  code: 'code too large',
  branch: 'code too large',
  constants: 'too many constants',
  string: 'constant string too long',
};

/** The class files of a top-level class that has passed all checks. Only a limit of the format can still fail. */
export function generate(
  top: ClassDeclaration,
  source: SourceFile,
  options: GenerateOptions,
  log: Log,
): CompiledClass[] {
  const attempt = (hasFarJumps: boolean): CompiledClass[] => {
    const nest = new Nest(top, source, options, hasFarJumps);
    const compiled: CompiledClass[] = [];
    for (const file of classFilesOf(nest)) {
      try {
        compiled.push({ name: file.name, bytes: writeClass(file), source });
      } catch (error) {
        if (!(error instanceof ClassLimitError)) throw error;
        if (error.limit === 'branch' && !hasFarJumps) return attempt(true);
        log.error(source, culpritOf(error, file, nest), LIMIT_MESSAGES[error.limit]);
      }
    }
    return compiled;
  };
  return attempt(false);
}

function classFilesOf(nest: Nest): ClassFile[] {
  const files = [...nest.builders.values()].map(generateClass);
  const [host] = files;
  const switchMaps = nest.switchMaps.toClassFile();
  if (switchMaps) {
    files.push(switchMaps);
    host.innerClasses!.push(...switchMaps.innerClasses!);
  }
  if (nest.hasNestmates) {
    host.nestMembers = files.slice(1).map(({ name }) => name);
    for (const file of files.slice(1)) file.nestHost = host.name;
  }
  for (const { owner, name, descriptor } of nest.opened) {
    const { fields, methods } = files.find((file) => file.name === owner)!;
    [...fields, ...methods].find((one) => one.name === name && one.descriptor === descriptor)!.access &=
      ~Access.PRIVATE;
  }
  const { debug } = nest.options;
  for (const file of files) {
    if (debug.has('source')) file.sourceFile = nest.source.fileName;
    if (!debug.has('lines')) for (const { code } of file.methods) code?.lines.splice(0);
  }
  return files;
}

function culpritOf({ method }: ClassLimitError, file: ClassFile, nest: Nest): Declaration {
  const { declaration = nest.top } =
    [...nest.builders.keys()].find(({ internalName }) => internalName === file.name) ?? {};
  const isCulprit = (member: Declaration): boolean =>
    method?.name === '<clinit>' ? member.kind === 'Variable' : member.kind === 'Method' && member.name === method?.name;
  return declaration.members.find(isCulprit) ?? declaration;
}
