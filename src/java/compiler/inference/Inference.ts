import { message, type Message } from '../diagnostics/message.ts';
import { errorType, partsOf, type Type, type TypeVariable } from '../model/types.ts';
import { greatestLowerBound } from '../types/bounds.ts';
import { substitute } from '../types/substitution.ts';
import type { UncheckedSink } from '../types/subtyping.ts';
import { incompatibleBounds, Incorporation } from './incorporation.ts';
import { chooseSolutions, freshSolutions, nextGroup, withDependencies } from './resolution.ts';
import { Variable, type Bound } from './Variable.ts';

/** A lambda or method reference that cannot be checked until some variables are solved (JLS 18.5.2.2). */
export interface Postponed {
  readonly inputs: readonly Variable[];
  /** The variables that checking it may bound. */
  readonly outputs: readonly Variable[];
  run(): void;
}

/** Bounds can breed without end, as `T extends List<T[]>` shows; no real program needs this many. */
const boundLimit = 200_000;

/** The inference of one call's type arguments, together with those of the generic calls among its arguments. */
export class Inference implements UncheckedSink {
  unchecked: UncheckedSink['unchecked'];
  hasFailed = false;
  readonly #variables: Variable[] = [];
  readonly #fresh: Bound[] = [];
  readonly #incorporation = new Incorporation(this);
  readonly #postponed: Postponed[] = [];
  readonly #listeners: (() => void)[] = [];
  #checkedBounds = 0;

  /** @param onContradiction Is told why the bounds cannot all hold. */
  constructor(private readonly onContradiction: (reason: Message) => void = () => {}) {}

  addVariables(parameters: readonly TypeVariable[]): Variable[] {
    const variables = parameters.map((parameter) => new Variable(parameter, this.#fresh));
    for (const variable of variables) {
      const declared = substitute(variable.parameter.upperBound, parameters, variables);
      for (const bound of partsOf(declared).toReversed()) variable.addBound('upper', bound);
    }
    this.#variables.push(...variables);
    return variables;
  }

  postpone(work: Postponed): void {
    this.#postponed.push(work);
  }

  whenSolved(listener: () => void): void {
    this.#listeners.push(listener);
  }

  /** Draws the consequences of the bounds that were added since the last time. */
  incorporate(): void {
    while (!this.hasFailed && this.#checkedBounds < this.#fresh.length) {
      const bound = this.#fresh[this.#checkedBounds++];
      const isRunaway = this.#checkedBounds > boundLimit;
      const reason = isRunaway
        ? message`cannot infer type-variable(s) ${bound.variable}`
        : this.#incorporation.check(bound);
      if (reason) this.#fail(reason);
    }
  }

  /** Gives each of the variables a solution: the error type, once inference has failed. */
  solve(variables: readonly Variable[]): void {
    this.incorporate();
    for (const variable of variables) {
      while (!variable.solution && !this.hasFailed) this.#solveGroup(nextGroup(variable));
      variable.solution ??= errorType;
    }
  }

  /** Checks all that was postponed, solves every variable and tells the listeners. */
  complete(): void {
    for (this.incorporate(); this.#postponed.length > 0; this.incorporate()) {
      const next = this.#nextPostponed();
      this.#postponed.splice(this.#postponed.indexOf(next), 1);
      this.solve(next.inputs);
      next.run();
    }
    this.solve(this.#variables);
    for (const listener of this.#listeners.splice(0)) listener();
  }

  /** The first whose inputs no other can influence. */
  #nextPostponed(): Postponed {
    const isIndependent = (work: Postponed): boolean => {
      const needed = withDependencies(work.inputs.filter(({ solution }) => !solution));
      return this.#postponed.every((other) => other === work || !other.outputs.some((output) => needed.has(output)));
    };
    return this.#postponed.find(isIndependent) ?? this.#postponed[0];
  }

  #solveGroup(group: readonly Variable[]): void {
    for (let open = group; open.length > 0 && !this.hasFailed; open = open.filter(({ solution }) => !solution)) {
      const chosen = chooseSolutions(open);
      const impossible =
        chosen.size === 0 && open.find((variable) => !greatestLowerBound(variable.properBounds('upper')));
      if (impossible) return this.#fail(incompatibleBounds(impossible, 'upper', 'upper'));
      this.#adopt(chosen.size > 0 ? chosen : freshSolutions(open));
    }
  }

  #adopt(solutions: ReadonlyMap<Variable, Type>): void {
    for (const [variable, solution] of solutions) {
      variable.addBound('equal', solution);
      variable.solution = solution;
    }
    this.incorporate();
  }

  #fail(reason: Message): void {
    this.hasFailed = true;
    this.onContradiction(reason);
  }
}
