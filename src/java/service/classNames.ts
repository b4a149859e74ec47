// The classes that a simple name could mean, and which of them a student most likely wants.
import { packageOf } from '../classfile/descriptors.ts';
import { dottedName } from '../compiler/scope/FileScope.ts';
import type { CompilationUnit } from '../compiler/syntax/tree.ts';
import type { Origin } from '../signatures/format.ts';
import { nodesIn } from './syntax.ts';

export interface ClassName {
  readonly internalName: string;
  readonly simpleName: string;
  readonly qualifiedName: string;
  readonly packageName: string;
  readonly origin: Origin | 'project';
  /** It compiles, but does not run in the lab. */
  readonly isLacking: boolean;
}

export function classNameOf(internalName: string): ClassName {
  const qualifiedName = internalName.replace(/[/$]/g, '.');
  return {
    internalName,
    qualifiedName,
    simpleName: qualifiedName.slice(qualifiedName.lastIndexOf('.') + 1),
    packageName: packageOf(internalName).replaceAll('/', '.'),
    origin: 'project',
    isLacking: false,
  };
}

/** Hadoop has two MapReduce APIs, which share most class names and do not mix. */
export type Api = 'mapred' | 'mapreduce';

const TELLTALES: Readonly<Record<Api, readonly string[]>> = {
  mapreduce: ['Job', 'Context', 'TaskAttemptContext'],
  mapred: ['JobConf', 'JobClient', 'MapReduceBase', 'OutputCollector', 'Reporter'],
};

export const apiOf = (qualifiedName: string): Api | undefined =>
  /^org\.apache\.hadoop\.(mapred|mapreduce)\./.exec(qualifiedName)?.[1] as Api | undefined;

/** The API that a file's code is written for, whatever it imports. Undefined if it shows neither, or both. */
export function apiOfCode({ classes }: CompilationUnit): Api | undefined {
  const names = new Set(classes.flatMap(nodesIn).map((node) => node.kind === 'Identifier' && node.name));
  const [api, rival] = (['mapreduce', 'mapred'] as const).filter((one) =>
    TELLTALES[one].some((name) => names.has(name)),
  );
  return rival ? undefined : api;
}

function apiOfImports({ imports }: CompilationUnit): Api {
  const apis = imports.map(({ path }) => apiOf(dottedName(path)));
  return apis.includes('mapred') && !apis.includes('mapreduce') ? 'mapred' : 'mapreduce';
}

const USUAL_PACKAGES = [
  /^java\.lang$/,
  /^org\.apache\.hadoop\.(io|fs|conf|util|mapred|mapreduce)$/,
  /^java\.(util|io)$/,
  /^org\.apache\.hadoop\./,
  /^java\./,
  /^/,
];

/** Ranks from here on are those of classes that should not be imported unasked while there is another. */
export const UNLIKELY = 20;

/** Ranks classes for one file: the lower, the likelier. */
export function rankingFor(unit: CompilationUnit, hasHadoop: boolean): (name: ClassName) => number {
  const api = apiOfCode(unit) ?? apiOfImports(unit);
  return ({ origin, qualifiedName, packageName, isLacking }) => {
    if (origin === 'project') return 0;
    const isOfOtherApi = (apiOf(qualifiedName) ?? api) !== api;
    const isOffBuildPath = origin === 'hadoop' && !hasHadoop;
    const penalty =
      (isLacking ? 2 * UNLIKELY : 0) + (isOfOtherApi ? UNLIKELY : 0) + (isOffBuildPath ? UNLIKELY / 2 : 0);
    return 1 + USUAL_PACKAGES.findIndex((usual) => usual.test(packageName)) + penalty;
  };
}
