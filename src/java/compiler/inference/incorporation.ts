// What follows from a variable having two bounds at once (JLS 18.3).
import { message, type Message } from '../diagnostics/message.ts';
import { objectType } from '../model/library.ts';
import type { BoundKind, Type } from '../model/types.ts';
import { isSameType, isSubtypeUnchecked, type UncheckedSink } from '../types/subtyping.ts';
import { allSupertypes, asSuper } from '../types/supertypes.ts';
import { withSolutions, type Bound, type Variable } from './Variable.ts';

/** From the lowest to the highest. */
const kinds: readonly BoundKind[] = ['lower', 'equal', 'upper'];
const labels = { equal: 'equality constraints', upper: 'upper bounds', lower: 'lower bounds' };

export class Incorporation {
  /** Comparing a pair again would capture its wildcards anew, and the two captures would then disagree. */
  readonly #compared = new Map<Type, Set<Type>>();

  constructor(private readonly sink: UncheckedSink) {}

  /** Checks a new bound against the others of its variable, which may add more. Returns the contradiction, if any. */
  check({ variable, kind, type }: Bound): Message | undefined {
    for (const otherKind of kinds) {
      for (const other of variable.bounds[otherKind].slice()) {
        if (other !== type && !this.#agree(kind, type, otherKind, other))
          return incompatibleBounds(variable, kind, otherKind);
      }
    }
    return undefined;
  }

  #agree(kind: BoundKind, type: Type, otherKind: BoundKind, other: Type): boolean {
    if (kind !== otherKind) {
      return kinds.indexOf(kind) < kinds.indexOf(otherKind)
        ? this.#isSubtype(type, other)
        : this.#isSubtype(other, type);
    }
    if (kind === 'equal') return isSameType(type, other);
    return kind === 'lower' || haveSameParameterizations(type, other);
  }

  #isSubtype(type: Type, target: Type): boolean {
    const targets = this.#compared.get(type) ?? new Set();
    if (targets.has(target)) return true;
    this.#compared.set(type, targets.add(target));
    return isSubtypeUnchecked(type, target, this.sink);
  }
}

/** No type can have two parameterisations of one generic class as supertypes. */
function haveSameParameterizations(one: Type, other: Type): boolean {
  if (one.kind !== 'class' || other.kind !== 'class' || one === objectType || other === objectType) return true;
  return allSupertypes(one.symbol).every((shared) => {
    const others = shared.isGeneric ? asSuper(other, shared)?.typeArguments : undefined;
    if (!others?.length) return true;
    return asSuper(one, shared)!.typeArguments.every(
      (argument, index) =>
        argument.kind === 'wildcard' || others[index].kind === 'wildcard' || isSameType(argument, others[index]),
    );
  });
}

export function incompatibleBounds(variable: Variable, one: BoundKind, other: BoundKind): Message {
  const listed = (kind: BoundKind): Type[] =>
    variable.bounds[kind]
      .map(withSolutions)
      .reverse()
      .sort((left, right) => Number(right.kind === 'inference') - Number(left.kind === 'inference'));
  if (one === other) return message`inference variable ${variable} has incompatible ${labels[one]} ${listed(one)}`;
  const order = (['equal', 'upper', 'lower'] as const).filter((kind) => kind === one || kind === other);
  // javac 17 prints "lower bounds" over both lists.
  const [first, second] = order.map((kind) => message`${labels[kind === 'upper' ? 'lower' : kind]}: ${listed(kind)}`);
  return message`inference variable ${variable} has incompatible bounds\n${first}\n${second}`;
}
