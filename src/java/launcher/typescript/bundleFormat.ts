// What `tsjar` puts in a jar. Students keep jars, so a change here needs a new folder name and a reader for both.

export const BUNDLE_ENTRY = 'META-INF/howdah/1/bundle.js';
export const SOURCE_MAP_ENTRY = `${BUNDLE_ENTRY}.map`;

/** The name by which a bundle reaches its `BundleHost`. */
export const BUNDLE_HOST = '__howdah';

export interface BundleHost {
  /** One export of a library module such as `hadoop/io`. */
  library(module: string, name: string): unknown;
  /** Announces a file's top-level classes. */
  register(classes: Record<string, unknown>): void;
}
