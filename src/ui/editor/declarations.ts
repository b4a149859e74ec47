/** The asset that holds the library's type declarations. */
export const DECLARATIONS = 'declarations.json';

export interface Declarations {
  /** The file behind each module name, such as `hadoop/io`. */
  readonly modules: Record<string, string>;
  /** The text of each file. */
  readonly files: Record<string, string>;
}
