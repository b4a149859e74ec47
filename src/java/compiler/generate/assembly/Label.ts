import type { VerificationType } from '../../../classfile/model.ts';

/** One use of a slot, from its declaration to the end of its scope. */
export interface Local {
  readonly slot: number;
  type: VerificationType;
  isInScope: boolean;
  /** The position from which it holds a value. */
  start?: number;
}

/** What the verifier knows at one point of the code. */
export interface MachineState {
  /** The locals that certainly hold a value. */
  readonly locals: readonly Local[];
  readonly stack: readonly VerificationType[];
}

/** A place to jump to. */
export class Label {
  /** What holds on every way here so far; undefined while there is none. */
  state: MachineState | undefined;
  #position: number | undefined;
  readonly #waiting: ((position: number) => void)[] = [];

  arrive({ locals, stack }: MachineState): void {
    const known = this.state?.locals;
    this.state = { locals: known ? known.filter((local) => locals.includes(local)) : locals, stack };
  }

  whenPlaced(patch: (position: number) => void): void {
    if (this.#position === undefined) this.#waiting.push(patch);
    else patch(this.#position);
  }

  placeAt(position: number): void {
    this.#position = position;
    for (const patch of this.#waiting) patch(position);
  }
}
