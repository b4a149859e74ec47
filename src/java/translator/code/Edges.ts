import type { Block } from '../flow/blocks.ts';
import type { Shape } from '../flow/loops.ts';
import type { State, Unit } from './Emitter.ts';
import { type Facts, plain, type Value } from './values.ts';

type Way = 'jump' | 'throw';

const CAUGHT: Value = { code: 'caught', effect: 'reads', isNonNull: true };

/**
 * Carries the operand stack and the facts about locals from block to block, which it must meet in reverse postorder.
 * Where the ways into a block bring different values, they meet in a variable.
 */
export class Edges {
  readonly #unit: Unit;
  readonly #loops: Shape['loops'];
  readonly #entries = new Map<Block, State>();
  readonly #exits: Record<Way, Map<Block, State>> = { jump: new Map(), throw: new Map() };

  constructor(unit: Unit, loops: Shape['loops']) {
    this.#unit = unit;
    this.#loops = loops;
  }

  /** Undefined if all ways to the block end in a linkage error. */
  enter(block: Block, initial: State | undefined): State | undefined {
    const arrivals = initial ? [initial] : this.#arrivalsAt(block);
    if (arrivals.length === 0) return undefined;
    const loop = this.#loops.get(block);
    const entry = {
      stack: arrivals[0].stack.map((_, depth) => this.#meet(block, depth, arrivals, loop !== undefined)),
      locals: this.#surviving(commonFacts(arrivals), loop ?? []),
      temporaries: Math.max(...arrivals.map(({ temporaries }) => temporaries)),
    };
    // A later part of the loop may let a string escape before an earlier part runs again.
    for (const facts of loop ? arrivals[0].locals.values() : []) {
      if (facts.provenance?.kind === 'made') loseTrackOf(facts);
    }
    this.#entries.set(block, entry);
    if (block.handlers.length > 0) {
      this.#exits.throw.set(block, { stack: [CAUGHT], locals: this.#surviving(entry.locals, [block]), temporaries: 0 });
    }
    return entry;
  }

  leave(block: Block, state: State): void {
    this.#exits.jump.set(block, state);
  }

  /** The assignments that go with an edge. */
  moves(from: Block, to: Block, way: Way): string {
    const { stack } = this.#exits[way].get(from)!;
    const wanted = this.#entries.get(to)?.stack;
    if (wanted?.length !== stack.length) throw this.#unit.method.invalid('Inconsistent stack height');
    const depths = [...stack.keys()].filter((depth) => wanted[depth].code === joinName(to, depth));
    const targets = depths.map((depth) => wanted[depth].code).join(', ');
    const sources = depths.map((depth) => plain(stack[depth])).join(', ');
    if (depths.length === 0) return '';
    return depths.length === 1 ? `${targets} = ${sources}; ` : `[${targets}] = [${sources}]; `;
  }

  #arrivalsAt(block: Block): State[] {
    return [...new Set(block.predecessors)].flatMap((from) =>
      [
        from.successors.includes(block) && this.#exits.jump.get(from),
        from.handlers.some(({ target }) => target === block) && this.#exits.throw.get(from),
      ].filter((state) => !!state),
    );
  }

  #meet(block: Block, depth: number, arrivals: State[], isLoop: boolean): Value {
    const values = arrivals.map(({ stack }) => stack.at(depth));
    const first = values[0]!;
    if (first.unconstructed || (!isLoop && values.every((value) => value === first))) return first;
    for (const value of values) loseTrackOf(value);
    const code = joinName(block, depth);
    this.#unit.variables.add(code);
    return { code, effect: 'stable', isWide: first.isWide };
  }

  /** The facts that still hold after any part of these blocks has run. */
  #surviving(locals: State['locals'], blocks: Iterable<Block>): State['locals'] {
    const surviving = new Map(locals);
    for (const { start, end } of blocks) {
      for (const instruction of this.#unit.method.body.instructions.slice(start, end)) {
        if ('slot' in instruction && instruction.op === 'astore') surviving.delete(instruction.slot);
      }
    }
    return surviving;
  }
}

const joinName = ({ order }: Block, depth: number): string => `join${order}_${depth}`;

function loseTrackOf(facts: Facts | undefined): void {
  if (facts?.provenance) facts.provenance.hasEscaped = true;
}

function commonFacts([first, ...others]: State[]): State['locals'] {
  const common = new Map<number, Facts>();
  for (const [slot, facts] of first.locals) {
    const all = [facts, ...others.map(({ locals }) => locals.get(slot))];
    const shared = <Key extends keyof Facts>(key: Key): Facts[Key] =>
      all.every((other) => other?.[key] === facts[key]) ? facts[key] : undefined;
    const provenance = shared('provenance');
    common.set(slot, { isNonNull: shared('isNonNull'), unconstructed: shared('unconstructed'), provenance });
  }
  for (const { locals } of [first, ...others]) {
    for (const [slot, facts] of locals) if (!common.get(slot)?.provenance) loseTrackOf(facts);
  }
  return common;
}
