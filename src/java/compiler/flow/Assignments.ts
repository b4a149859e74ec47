import type { Log, Place } from '../diagnostics/Log.ts';
import { Flag, has } from '../model/flags.ts';
import type { VariableSymbol } from '../model/symbols.ts';
import type { SourceFile } from '../source/SourceFile.ts';

/** What is certain at one point of the code, with one bit for each variable. */
export interface Certainty {
  readonly assigned: bigint;
  readonly unassigned: bigint;
}

/** Everything holds where control cannot come. */
export const UNREACHABLE: Certainty = { assigned: -1n, unassigned: -1n };

export const join = (one: Certainty, other: Certainty): Certainty => ({
  assigned: one.assigned & other.assigned,
  unassigned: one.unassigned & other.unassigned,
});

/** Follows the local variables and blank final fields through declarations, reads and writes. */
export class Assignments {
  now: Certainty = { assigned: 0n, unassigned: 0n };
  /** The variables written since this was last cleared. */
  written = 0n;
  /** Whether a loop's body is being visited for the second time. */
  isRepeating = false;
  /** The local variables that are not effectively final. */
  readonly reassigned = new Set<VariableSymbol>();

  readonly #bits = new Map<VariableSymbol, bigint>();
  #fields = 0n;

  constructor(
    private readonly log: Log,
    private readonly source: SourceFile,
  ) {}

  /** The bits of all variables so far. */
  get declared(): bigint {
    return (1n << BigInt(this.#bits.size)) - 1n;
  }

  get errorCount(): number {
    return this.log.errorCount;
  }

  /** Visits a class, method or lambda, which leaves no trace on the variables around it. */
  apart(visit: () => void): void {
    const [now, written, fields, count] = [this.now, this.written, this.#fields, this.#bits.size];
    visit();
    [this.now, this.written, this.#fields] = [now, written, fields];
    for (const variable of [...this.#bits.keys()].slice(count)) this.#bits.delete(variable);
  }

  declare(variable: VariableSymbol): void {
    const bit = this.#bits.get(variable) ?? 1n << BigInt(this.#bits.size);
    this.#bits.set(variable, bit);
    if (variable.role === 'field') this.#fields |= bit;
    this.now = { assigned: this.now.assigned & ~bit, unassigned: this.now.unassigned | bit };
  }

  declareAssigned(variable: VariableSymbol): void {
    this.declare(variable);
    this.#set(this.#bits.get(variable)!);
  }

  /** For code that runs after construction. */
  assumeFieldsAssigned(): void {
    this.#set(this.#fields);
  }

  read(variable: VariableSymbol, place: Place, problem = 'might not have been initialized'): void {
    const bit = this.#bits.get(variable);
    if (!bit || this.now.assigned & bit) return;
    this.log.error(this.source, place, `variable ${variable.name} ${problem}`);
    this.now = { ...this.now, assigned: this.now.assigned | bit };
  }

  write(variable: VariableSymbol, place: Place): void {
    const bit = this.#bits.get(variable) ?? 0n;
    if (!(this.now.unassigned & bit)) {
      if (has(variable, Flag.Final) || variable.role === 'multiCatchParameter') {
        this.log.error(this.source, place, this.#explainReassignment(variable));
      } else {
        this.reassigned.add(variable);
      }
    }
    this.written |= bit & ~this.now.assigned;
    this.#set(bit);
  }

  #set(bits: bigint): void {
    this.now = { assigned: this.now.assigned | bits, unassigned: this.now.unassigned & ~bits };
  }

  #explainReassignment({ role, name }: VariableSymbol): string {
    if (role === 'multiCatchParameter') return `multi-catch parameter ${name} may not be assigned`;
    if (role === 'parameter' || role === 'catchParameter') return `final parameter ${name} may not be assigned`;
    return `variable ${name} ${this.isRepeating ? 'might be assigned in loop' : 'might already have been assigned'}`;
  }
}
