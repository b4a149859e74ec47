import type { ByteString } from '../../../shell/text/byteStrings.ts';
import { Failure } from '../toolkit/failures.ts';
import { ExpressionCompiler, type Label } from './ExpressionCompiler.ts';
import type { Machine } from './Machine.ts';
import { type Expression, type Loop, type Program, type Rule, type Statement, WHOLE_RECORD } from './tree.ts';
import { format, toNumber, toText, type Value } from './values.ts';

type Kind<Name> = Statement & { readonly kind: Name };

const NOTHING: Expression = { kind: 'variable', name: '(unset)' };

/** Lays out a whole program: its functions, BEGIN, the loop over the records, and END. */
export class ProgramCompiler {
  readonly #code: ExpressionCompiler;
  readonly #loops: Record<'break' | 'continue', Label>[] = [];
  readonly #nextRecord: Label = { address: 0 };
  readonly #end: Label = { address: 0 };
  #ranges = 0;

  constructor(
    private readonly machine: Machine,
    private readonly program: Program,
  ) {
    this.#code = new ExpressionCompiler(machine, program);
  }

  compile(): void {
    const { machine } = this;
    const { begin, rules, end, functions } = this.program;
    const code = this.#code;
    const start = code.jump();
    for (const [name, { parameters, body }] of functions) {
      code.mark(code.entries.get(name));
      code.parameters = parameters;
      this.#statement({ kind: 'block', body: [body, { kind: 'return' }] });
    }
    code.parameters = [];
    code.mark(start);
    this.#statement({ kind: 'block', body: begin });
    code.mark(this.#nextRecord);
    if (rules.length + end.length > 0) {
      code.jumpUnless({ kind: 'getline' }, this.#end);
      for (const rule of rules) this.#rule(rule);
      code.jump(this.#nextRecord);
    }
    code.mark(this.#end);
    // From here on, `exit` and `next` end the program.
    code.emit(() => void (this.#end.address = this.#nextRecord.address = machine.code.length));
    this.#statement({ kind: 'block', body: end });
  }

  #rule({ pattern, until, action }: Rule): void {
    if (!pattern || !until) return this.#statement(pattern ? { kind: 'if', test: pattern, ifTrue: action } : action);
    const inside = { kind: 'variable', name: `(range ${this.#ranges++})` } as const;
    const update: Expression = {
      kind: 'assign',
      operator: '',
      place: inside,
      value: { kind: 'unary', operator: '!', operand: until },
    };
    this.#statement({
      kind: 'if',
      test: { kind: 'binary', operator: '||', left: inside, right: pattern },
      ifTrue: { kind: 'block', body: [{ kind: 'expression', expression: update }, action] },
    });
  }

  #statement(statement: Statement): void {
    const code = this.#code;
    switch (statement.kind) {
      case 'block':
        return statement.body.forEach((inner) => this.#statement(inner));
      case 'expression':
        return this.#forEffect(statement.expression);
      case 'print':
      case 'printf':
        return this.#print(statement);
      case 'if':
        return this.#if(statement);
      case 'loop':
        return this.#loop(statement);
      case 'forIn':
        return this.#forIn(statement);
      case 'delete':
        return this.#delete(statement);
      case 'break':
      case 'continue':
        if (this.#loops.length === 0) throw new Failure(`${statement.kind} statement outside of loop`);
        return void code.jump(this.#loops.at(-1)![statement.kind]);
      case 'return':
        return this.#return(statement.value ?? NOTHING);
      case 'exit':
        return this.#exit(statement.value);
      case 'nextfile':
        code.emit(() => this.machine.skipFile());
        return this.#abandon(this.#nextRecord);
      case 'next':
        return this.#abandon(this.#nextRecord);
    }
  }

  #forEffect(expression: Expression | undefined): void {
    if (!expression) return;
    const { stack } = this.machine;
    this.#code.compile(expression);
    this.#code.emit(() => void stack.pop());
  }

  #print({ kind, args, to }: Kind<'print' | 'printf'>): void {
    const { machine } = this;
    const { stack, special, streams, call } = machine;
    const code = this.#code;
    const printed = args.length > 0 ? args : [WHOLE_RECORD];
    const line = (values: Value[]): ByteString =>
      values.map((value) => toText(value, special.OFMT.value)).join(toText(special.OFS.value)) +
      toText(special.ORS.value);
    const render =
      kind === 'print' ? line : ([template, ...values]: Value[]): ByteString => format(machine.text(template), values);
    const popText = (): ByteString => render(stack.splice(stack.length - printed.length));
    for (const arg of printed) code.compile(arg);
    if (!to) return code.emit(() => call.print(popText()));
    code.compile(to.name);
    code.emit(() => streams.write(to.operator, machine.text(stack.pop()), popText()));
  }

  #if({ test, ifTrue, ifFalse }: Kind<'if'>): void {
    const code = this.#code;
    const otherwise = code.jumpUnless(test);
    this.#statement(ifTrue);
    if (!ifFalse) return void code.mark(otherwise);
    const end = code.jump();
    code.mark(otherwise);
    this.#statement(ifFalse);
    code.mark(end);
  }

  #loop({ start, test, step, body, testsLast }: Loop): void {
    const code = this.#code;
    const end: Label = { address: 0 };
    this.#forEffect(start);
    const top = code.mark();
    if (test && !testsLast) code.jumpUnless(test, end);
    this.#loopBody(body, end);
    this.#forEffect(step);
    if (test && testsLast) code.jumpUnless(test, end);
    code.jump(top);
    code.mark(end);
  }

  #loopBody(body: Statement, end: Label): void {
    this.#loops.push({ break: end, continue: { address: 0 } });
    this.#statement(body);
    this.#code.mark(this.#loops.pop()!.continue);
  }

  /** The keys wait on the stack, above an undefined that marks their end. */
  #forIn({ place, array, body }: Kind<'forIn'>): void {
    const { machine } = this;
    const { stack } = machine;
    const code = this.#code;
    const cell = code.cell(array);
    const { set } = code.access(place);
    const end: Label = { address: 0 };
    code.emit(() => {
      stack.push(undefined);
      for (const key of [...cell().asTable().keys()].reverse()) stack.push(key);
    });
    const top = code.mark();
    code.emit(() => {
      if (stack.at(-1) === undefined) machine.next = end.address;
      else set(undefined, stack.pop());
    });
    this.#loopBody(body, end);
    code.jump(top);
    code.mark(end);
    code.emit(() => void (stack.length = stack.lastIndexOf(undefined)));
  }

  #delete({ array, subscripts }: Kind<'delete'>): void {
    const { machine } = this;
    const code = this.#code;
    const cell = code.cell(array);
    if (!subscripts) return code.emit(() => cell().asTable().clear());
    code.subscripts(subscripts);
    code.emit(() => void cell().asTable().delete(machine.text(machine.stack.pop())));
  }

  #return(value: Expression): void {
    const { machine } = this;
    const { stack, frames } = machine;
    this.#code.compile(value);
    this.#code.emit(() => {
      const frame = frames.pop();
      if (!frame) throw new Failure('return outside function body');
      stack.splice(frame.stackHeight, Infinity, stack.at(-1));
      machine.next = frame.returnTo;
    });
  }

  #exit(value: Expression | undefined): void {
    const { machine } = this;
    if (value) {
      this.#code.compile(value);
      this.#code.emit(() => void (machine.status = toNumber(machine.stack.pop()) & 0xff));
    }
    this.#abandon(this.#end);
  }

  /** Leaves every loop and function. */
  #abandon(label: Label): void {
    const { stack, frames } = this.machine;
    this.#code.emit(() => void (stack.length = frames.length = 0));
    this.#code.jump(label);
  }
}
