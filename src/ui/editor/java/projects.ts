// What the service is told of a file's surroundings.
import type { editor, IPosition } from 'monaco-editor/editor';
import { projectOf } from '../../../build/projects.ts';
import { namesHadoop } from '../../../java/javac/classPathEntries.ts';
import type { Cursor } from '../../../java/service/JavaService.ts';
import type { Project } from '../../../java/service/protocol.ts';
import { engine } from '../../engine/engine.ts';
import { useRevision } from '../../engine/useEngine.ts';
import { documentsAt } from '../documents.ts';
import { neighboursOf, sourceRootOf } from '../neighbours.ts';
import { javaService } from './service.ts';

interface Surroundings extends Omit<Project, 'sources'> {
  readonly models: readonly editor.ITextModel[];
  /** What is wrong with the build path. */
  readonly faults: readonly string[];
}

/** Kept until the lab changes, so that a keystroke need not wait for the engine. */
const known = new Map<string, Promise<Surroundings>>();
useRevision.subscribe(() => known.clear());

export function surroundingsOf(path: string): Promise<Surroundings> {
  const key = sourceRootOf(path) ?? path;
  if (!known.has(key)) known.set(key, survey(path));
  return known.get(key)!;
}

async function survey(path: string): Promise<Surroundings> {
  // The file's folder may have just been deleted.
  const neighbours = await neighboursOf(path).catch(() => []);
  // Loose files often declare the same classes, and of those the service takes the first.
  const paths = new Set(sourceRootOf(path) ? neighbours : [path, ...neighbours]);
  const [documents, buildPath] = await Promise.all([documentsAt([...paths]), buildPathFor(path)]);
  return { ...buildPath, models: documents.map(({ model }) => model) };
}

async function buildPathFor(path: string): Promise<Omit<Surroundings, 'models'>> {
  const project = projectOf(path);
  const faults: string[] = [];
  const note = (error: Error): undefined => void faults.push(error.message);
  const buildPath = project ? await engine.projects.buildPath(project).catch(note) : undefined;
  const libraries = buildPath?.libraries.filter((library) => !namesHadoop(library)) ?? [];
  const jars = await Promise.all(libraries.map((library) => sendJar(library).catch(note)));
  return { hasHadoop: buildPath?.hasHadoop ?? true, jars: jars.filter((jar) => jar !== undefined), faults };
}

const sentJars = new Set<string>();

/** Resolves to the name under which the service has the jar. */
async function sendJar(path: string): Promise<string> {
  const version = await engine.disk.version(path);
  if (version === undefined) throw new Error(`The build path names ${path}, which does not exist.`);
  if (sentJars.has(version)) return version;
  const bytes = new Uint8Array(await (await engine.disk.download(path)).arrayBuffer());
  await javaService()
    .addJar(version, bytes)
    .catch((cause: Error) => Promise.reject(new Error(`error reading ${path}; ${cause.message}`, { cause })));
  sentJars.add(version);
  return version;
}

/** The project of a file, as it reads in the editor now. */
export async function projectAround(model: editor.ITextModel): Promise<Project> {
  const { path } = model.uri;
  // The file may change or go while the engine answers, and the question was about this text.
  const text = model.getValue();
  const { models, hasHadoop, jars } = await surroundingsOf(path);
  const present = models.filter((source) => !source.isDisposed());
  const sources = new Map(present.map((source) => [source.uri.path, source.getValue()]));
  return { sources: sources.set(path, text), hasHadoop, jars };
}

export async function cursorAt(model: editor.ITextModel, position: IPosition): Promise<Cursor> {
  const offset = model.getOffsetAt(position);
  return { project: await projectAround(model), path: model.uri.path, offset };
}
