import { XmlError } from '@rgrove/parse-xml';
import { readResource } from '../../java/launcher/classPath.ts';
import { RuntimeException } from '../../java/library/lang/exceptions.ts';
import { perProgram } from '../../platform/program.ts';
import { logOf } from '../util/log.ts';
import { DEFAULTS } from './defaults.ts';
import { registry } from './registry.ts';
import { type Declaration, parseSettings, type Setting } from './xml.ts';

const log = logOf('org.apache.hadoop.conf.Configuration');

/** A source of settings. It is read when a setting is first asked for, and only once. */
export interface Resource {
  readonly name: string;
  declarations(): readonly Declaration[];
}

/** A missing file is no error: it declares nothing. */
export function xmlResource(name: string, read: () => Uint8Array | null): Resource {
  let parsed: Declaration[] | undefined;
  return { name, declarations: () => (parsed ??= parse(name, read())) };
}

function parse(name: string, bytes: Uint8Array | null): Declaration[] {
  try {
    return bytes ? parseSettings(bytes) : [];
  } catch (error) {
    if (!(error instanceof XmlError)) throw error;
    log.error(`error parsing conf ${name}`);
    throw new RuntimeException(`${name} is not well-formed XML: ${error.message.trimEnd()}`);
  }
}

export const classPathResource = (name: string): Resource => xmlResource(name, () => readResource(name));

/** The result of reading some resources in order. It never changes, so Configurations share it. */
export class Layer {
  private constructor(
    private readonly below: Layer | undefined,
    private readonly settings: ReadonlyMap<string, Setting>,
    readonly finals: ReadonlySet<string>,
  ) {}

  static readonly EMPTY = new Layer(undefined, new Map(), new Set());

  get(key: string): Setting | undefined {
    return this.settings.get(key) ?? this.below?.get(key);
  }

  /** A key may come more than once. */
  keys(): string[] {
    return [...(this.below?.keys() ?? []), ...this.settings.keys()];
  }

  with(resource: Resource): Layer {
    const builtIn = builtInSettings(resource.name);
    if (builtIn) return new Layer(this, builtIn, this.finals);
    const settings = new Map<string, Setting>();
    const finals = new Set(this.finals);
    for (const { name, value, isFinal, sources } of resource.declarations()) {
      for (const key of registry().renamed.get(name) ?? [name]) {
        if (value !== null && !finals.has(key)) settings.set(key, { value, sources: [...sources, resource.name] });
        else if (value !== null && value !== (settings.get(key) ?? this.get(key))?.value) {
          log.warn(`${resource.name}:an attempt to override final parameter: ${key};  Ignoring.`);
        }
        if (isFinal) finals.add(key);
      }
    }
    return new Layer(this, settings, finals);
  }
}

const builtIns = new Map<string, ReadonlyMap<string, Setting>>();

/** The content of core-default.xml and its kind, which one worker indexes once for all its programs. */
function builtInSettings(name: string): ReadonlyMap<string, Setting> | undefined {
  const defaults = Object.entries(DEFAULTS).find(([subsystem]) => name === `${subsystem}-default.xml`)?.[1];
  if (defaults && !builtIns.has(name)) {
    const sources = [name];
    builtIns.set(name, new Map(Object.entries(defaults.values).map(([key, value]) => [key, { value, sources }])));
  }
  return builtIns.get(name);
}

export const isBuiltIn = ({ sources }: Setting): boolean => builtIns.has(sources[0]);

const defaults = perProgram(() => ({ version: -1, layer: Layer.EMPTY, resources: new Map<string, Resource>() }));

/** What the default resources say. */
export function defaultLayer(): Layer {
  const cache = defaults();
  const { version, resources } = registry();
  if (cache.version !== version) {
    for (const name of resources) if (!cache.resources.has(name)) cache.resources.set(name, classPathResource(name));
    cache.layer = [...cache.resources.values()].reduce((layer, resource) => layer.with(resource), Layer.EMPTY);
    cache.version = version;
  }
  return cache.layer;
}
