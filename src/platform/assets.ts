/** Reads a file that ships with the site, by its path below the site's root. Resolves to null if there is none. */
export type Assets = (path: string) => Promise<Uint8Array | null>;
