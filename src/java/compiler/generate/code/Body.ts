import type { Code } from '../../../classfile/model.ts';
import type { Place } from '../../diagnostics/Log.ts';
import type { ClassSymbol, VariableSymbol } from '../../model/symbols.ts';
import { type Type, voidType } from '../../model/types.ts';
import { erasure } from '../../types/erasure.ts';
import { Assembler, type DebugName } from '../assembly/Assembler.ts';
import type { Local } from '../assembly/Label.ts';
import type { ClassBuilder } from '../classes/ClassBuilder.ts';
import { variableSignature } from '../classes/signatures.ts';
import { descriptorOf } from '../names.ts';
import type { Nest } from '../Nest.ts';
import type { Scope } from './jumps.ts';

/** A variable, or a class standing for its instance: `this` or an enclosing one. */
export type Held = VariableSymbol | ClassSymbol;

/** The method that is being generated. */
export class Body {
  readonly code: Assembler;
  readonly nest: Nest;
  /** The statements around the current one that a jump can target or must leave, outermost first. */
  readonly scopes: Scope[] = [];
  readonly #held = new Map<Held, { local: Local; type: Type }>();

  constructor(
    readonly owner: ClassBuilder,
    readonly returnType: Type = voidType,
  ) {
    this.nest = owner.nest;
    this.code = new Assembler(this.nest.hasFarJumps);
  }

  /** Ascribes the coming instructions to the line of a place. */
  at(place: Place): void {
    this.code.line = this.nest.source.lineOf(typeof place === 'number' ? place : place.caret);
  }

  declare(variable: VariableSymbol): Local {
    const { name, type } = variable;
    return this.bind(variable, this.code.declare(descriptorOf(type), this.debugName(name, type)), type);
  }

  /** @param type What the method's descriptor promises, where that is less than the variable's type. */
  declareParameter(variable: VariableSymbol, type = variable.type): void {
    this.bind(variable, this.code.declareParameter(descriptorOf(type), this.debugName(variable.name, type)), type);
  }

  declareInstance(symbol: ClassSymbol, name = 'this'): void {
    const { type } = symbol;
    this.bind(symbol, this.code.declareParameter(descriptorOf(type), this.debugName(name, type)), type);
  }

  bind(held: Held, local: Local, type: Type): Local {
    this.#held.set(held, { local, type: erasure(type) });
    return local;
  }

  debugName(name: string, type: Type): DebugName | undefined {
    if (!this.nest.options.debug.has('vars')) return undefined;
    return { name, descriptor: descriptorOf(type), signature: variableSignature(type) };
  }

  /** Undefined for a variable that the class has captured. */
  localOf(held: Held): Local | undefined {
    return this.#held.get(held)?.local;
  }

  /** Pushes a local variable or an instance, wherever it is kept, and returns its erased type. */
  load(held: Held): Type {
    const own = this.#held.get(held);
    if (own) {
      this.code.load(own.local);
      return own.type;
    }
    if (held.kind === 'classSymbol') return this.loadInstance((symbol) => symbol === held).erasure;
    const captor = this.loadInstance((symbol) => this.nest.capturesOf(symbol).includes(held));
    this.code.use('getfield', this.nest.captureField(captor, held));
    return erasure(held.type);
  }

  /** The innermost class whose instance is at hand. Before `super(...)` that is the enclosing one. */
  get nearestInstance(): ClassSymbol | undefined {
    let symbol: ClassSymbol | undefined = this.owner.symbol;
    while (symbol && !this.#held.has(symbol)) symbol = this.nest.outerOf(symbol);
    return symbol;
  }

  /** Pushes the innermost instance whose class passes the test. */
  loadInstance(isWanted: (symbol: ClassSymbol) => boolean): ClassSymbol {
    let symbol = this.nearestInstance!;
    this.load(symbol);
    for (; !isWanted(symbol); symbol = this.nest.outerOf(symbol)!) {
      this.code.use('getfield', this.nest.outerField(symbol));
    }
    return symbol;
  }

  /** Ends the code; flow analysis has made sure that only a method without a result can run off its end. */
  finish(): Code {
    this.code.return('V');
    return this.code.finish();
  }
}
