// What passes between an editor and the service. It is plain data, and every position is an offset into a file's text.
import type { Range } from '../compiler/query/positions.ts';

export type { Range };

/** Files that are compiled together. */
export interface Project {
  /** The text of each file, by its path. Of two classes with one name, the earlier counts. */
  readonly sources: ReadonlyMap<string, string>;
  readonly hasHadoop: boolean;
  /** The other jars of the build path, by the names under which the service was given them. */
  readonly jars: readonly string[];
}

export interface Edit extends Range {
  readonly text: string;
}

export interface Location extends Range {
  readonly path: string;
}

export interface Problem extends Location {
  readonly isError: boolean;
  readonly message: string;
}

export type SymbolKind = 'class' | 'interface' | 'enum' | 'constructor' | 'method' | 'field' | 'constant' | 'variable';

export interface Suggestion {
  readonly kind: SymbolKind | 'package' | 'keyword' | 'template';
  readonly name: string;
  /** Stands right after the name: a method's parameters, or a class's package. */
  readonly detail?: string;
  readonly type?: string;
  readonly summary?: string;
  /** What to insert, if not the name. `${1:key}` is a placeholder, and `$0` is where the cursor ends. */
  readonly snippet?: string;
  /** The imports that it needs. */
  readonly edits?: readonly Edit[];
  /** Lower ranks come first. */
  readonly rank: number;
  readonly isDeprecated?: boolean;
}

export interface Hover extends Range {
  /** In Java. */
  readonly declaration: string;
  readonly summary?: string;
}

export interface Signature {
  readonly label: string;
  /** Where each parameter is in the label. */
  readonly parameters: readonly Range[];
  readonly summary?: string;
}

export interface SignatureHelp {
  readonly signatures: readonly Signature[];
  readonly activeSignature: number;
  readonly activeParameter: number;
}

/** Edits to the file that was asked about, or a change that only the workbench can make. */
export type Fix = { readonly title: string } & (
  | { readonly kind: 'edit'; readonly edits: readonly Edit[] }
  | { readonly kind: 'addHadoopJars' }
  | { readonly kind: 'renameFile'; readonly fileName: string }
);

export interface Renaming {
  readonly edits: ReadonlyMap<string, readonly Edit[]>;
  /** A file that bears the name of the class, and has to follow it. */
  readonly file?: { readonly path: string; readonly fileName: string };
}

export interface OutlineEntry {
  readonly kind: SymbolKind;
  readonly name: string;
  readonly detail: string;
  /** The number of classes around it. */
  readonly depth: number;
  readonly nameStart: number;
}

export interface Fold extends Range {
  readonly isImports: boolean;
}

/** The service will not do what was asked. The message is for the student. */
export class Refusal extends Error {}
