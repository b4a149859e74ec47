// What `--release`, `-source` and `-target` ask for.
import type { Options } from './options.ts';
import { misuse, Refusal } from './Refusal.ts';

const CURRENT = 17;
const OLDEST = 7;

export interface Releases {
  readonly source?: number;
  readonly target?: number;
  /** Of the category `options`. */
  readonly warnings: string[];
}

/** Releases up to 10 are also known as `1.8` and so on. */
function numberOf(text: string, role: 'source' | 'target'): number {
  const release = Number(/^(?:1\.(?=\d$|10$))?(\d+)$/.exec(text)?.[1]);
  if (!(release > 1 && release <= CURRENT)) throw misuse(`invalid ${role} release: ${text}`);
  if (release >= OLDEST) return release;
  const option = role === 'source' ? 'Source' : 'Target';
  throw new Refusal(`error: ${option} option ${release} is no longer supported. Use ${OLDEST} or later.`);
}

export function releasesOf(options: Options): Releases {
  if (options.release !== undefined) return pinnedRelease(options);
  const source = options.source === undefined ? undefined : numberOf(options.source, 'source');
  const target = options.target === undefined ? undefined : numberOf(options.target, 'target');
  if (target !== undefined && target < (source ?? CURRENT)) {
    throw new Refusal(
      source === undefined
        ? `warning: target release ${options.target} conflicts with default source release ${CURRENT}`
        : `warning: source release ${options.source} requires target release ${source}`,
    );
  }
  const warnings = obsolescenceOf(source, target);
  if (source !== undefined && source < CURRENT) {
    const path = source <= 8 ? 'bootstrap class path' : 'system modules path';
    warnings.unshift(`${path} not set in conjunction with -source ${source}`);
  }
  return { source, target, warnings };
}

function pinnedRelease(options: Options): Releases {
  const rival = (['source', 'target'] as const).find((name) => options[name] !== undefined);
  if (rival) throw misuse(`option --${rival} cannot be used together with --release`);
  const release = Number(options.release);
  const isKnown = Number.isInteger(release) && release >= OLDEST && release <= CURRENT;
  if (!isKnown) throw misuse(`release version ${options.release} not supported`);
  return { source: release, target: release, warnings: obsolescenceOf(release, release) };
}

function obsolescenceOf(source: number | undefined, target: number | undefined): string[] {
  const warnings = Object.entries({ source, target })
    .filter(([, release]) => release === OLDEST)
    .map(([role]) => `${role} value ${OLDEST} is obsolete and will be removed in a future release`);
  return warnings.length > 0 ? [...warnings, 'To suppress warnings about obsolete options, use -Xlint:-options.'] : [];
}
