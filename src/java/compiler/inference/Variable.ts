import { objectType } from '../model/library.ts';
import type { BoundKind, InferenceVariable, Type, TypeVariable } from '../model/types.ts';
import { mapType, mentions } from '../types/substitution.ts';
import { isIdentical } from '../types/subtyping.ts';

const inverse = { equal: 'equal', lower: 'upper', upper: 'lower' } as const;

export interface Bound {
  readonly variable: Variable;
  readonly kind: BoundKind;
  readonly type: Type;
}

/** A type argument that is being inferred, with all that is known about it so far. */
export class Variable implements InferenceVariable {
  readonly kind = 'inference';
  readonly bounds: Record<BoundKind, Type[]> = { equal: [], lower: [], upper: [] };
  solution?: Type;
  /** It stands in a `throws` clause, and so would rather be an unchecked exception. */
  isThrown = false;

  /** @param fresh Where new bounds are queued to be checked against the old. */
  constructor(
    readonly parameter: TypeVariable,
    private readonly fresh: Bound[],
  ) {}

  addBound(kind: BoundKind, type: Type): void {
    if (type === this || this.bounds[kind].some((known) => isIdentical(known, type))) return;
    this.bounds[kind].push(type);
    this.fresh.push({ variable: this, kind, type });
    if (type instanceof Variable) type.addBound(inverse[kind], this);
  }

  /** The bounds of one kind that depend on no unsolved variable. */
  properBounds(kind: BoundKind): Type[] {
    const proper = this.bounds[kind].filter((type) => unsolvedIn([type]).length === 0).map(withSolutions);
    return kind === 'upper' && proper.length === 0 ? [objectType] : proper;
  }
}

/** The inference variables that some types mention, also through the wildcard of a capture. */
export function variablesIn(types: readonly Type[]): Variable[] {
  const found = new Set<Variable>();
  const gather = (part: Type): boolean => {
    if (part instanceof Variable) found.add(part);
    return part.kind === 'variable' && part.captured !== undefined && mentions(part.captured, gather);
  };
  for (const type of types) mentions(type, gather);
  return [...found];
}

export function unsolvedIn(types: readonly Type[]): Variable[] {
  return variablesIn(types).filter(({ solution }) => !solution);
}

/** The type with each solved variable replaced by its solution. */
export function withSolutions(type: Type): Type {
  return mapType(type, solutionOf);
}

export function solutionOf(leaf: Type): Type {
  if (leaf instanceof Variable) return leaf.solution ?? leaf;
  if (leaf.kind === 'variable' && leaf.captured && variablesIn([leaf.captured]).some(({ solution }) => solution)) {
    // A capture must keep its identity, so it is updated in place.
    leaf.captured = { ...leaf.captured, bound: withSolutions(leaf.captured.bound) };
    leaf.upperBound = withSolutions(leaf.upperBound);
    leaf.lowerBound &&= withSolutions(leaf.lowerBound);
  }
  return leaf;
}
