/** The asset that holds the guide. The build writes it from the library's source. */
export const LIBRARY_GUIDE = 'library-guide.json';

/** Class names are internal, such as `java/util/Map$Entry`. */
export interface LibraryGuide {
  /** The public classes that run in the lab. */
  readonly implemented: Readonly<Record<string, ClassNotes>>;
  /** The public top-level classes that only compile. */
  readonly lacking: readonly string[];
}

export interface ClassNotes {
  readonly summary?: string;
  readonly members?: readonly MemberNotes[];
  /** The names of the public members that do not run in the lab. */
  readonly lacks?: readonly string[];
}

/** One TypeScript member, which may serve several Java overloads. */
export interface MemberNotes {
  readonly name: string;
  readonly summary?: string;
  readonly parameters?: readonly string[];
}
