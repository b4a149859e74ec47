// Which statements can be reached and can complete normally (JLS 14.22).
import type { Log, Place } from '../diagnostics/Log.ts';
import { Flag, has } from '../model/flags.ts';
import type { SourceFile } from '../source/SourceFile.ts';
import type { Break, ClassDeclaration, Continue, Declaration, Loop, MethodDeclaration, Node } from '../syntax/tree.ts';
import type { Statement, Switch, SwitchExpression, Try } from '../syntax/tree.ts';
import { childrenOf } from '../syntax/walk.ts';
import { erasure } from '../types/erasure.ts';
import { closingOf, isConstantly, membersByTurn, variableOf } from './trees.ts';

export function checkReachability(declaration: ClassDeclaration, log: Log, source: SourceFile): void {
  new Reachability({ log, source }).visit(declaration);
}

/** It also works before attribution, where only a literal counts as a constant condition. */
export function canCompleteNormally(statement: Statement): boolean {
  return new Reachability().completes(statement);
}

/** Ordered, so that paths join by `Math.max`. After an error the code is neither, and no further error follows. */
const DEAD = 0;
const EXCUSED = 1;
const ALIVE = 2;

class Reachability {
  #state = ALIVE;
  /** The jumps whose target has not been left yet. */
  #jumps: (Break | Continue)[] = [];

  /** @param report Without it, only the statement itself is looked at, and no code inside expressions or classes. */
  constructor(private readonly report?: { log: Log; source: SourceFile }) {}

  completes(statement: Statement): boolean {
    this.visit(statement);
    return this.#state !== DEAD;
  }

  visit(node: Node | undefined, labels: readonly string[] = []): void {
    if (!node) return;
    switch (node.kind) {
      case 'Class':
        return this.#apart(() => this.#class(node));
      case 'Lambda':
        return this.#apart(() => this.visit(node.body));
      case 'SwitchExpression':
        return this.#apart(() => this.#switchExpression(node));
      case 'Block':
        return this.#statements(node.statements);
      case 'If': {
        this.visit(node.condition);
        this.#statement(node.whenTrue);
        const afterTrue = this.#state;
        this.#state = ALIVE;
        this.visit(node.whenFalse);
        return this.#join(afterTrue);
      }
      case 'While':
      case 'DoWhile':
      case 'For':
      case 'ForEach':
        return this.#loop(node, labels);
      case 'Labeled': {
        const earlier = this.#jumps.length;
        this.visit(node.body, [...labels, node.label]);
        return this.#land(earlier, 'Break', [node.label]);
      }
      case 'Switch':
        return this.#switch(node);
      case 'Try':
        return this.#try(node);
      case 'Break':
      case 'Continue':
        this.#jumps.push(node);
        this.#state = DEAD;
        return;
      default:
        for (const child of childrenOf(node)) this.visit(child);
        if (node.kind === 'Return' || node.kind === 'Throw' || node.kind === 'Yield') this.#state = DEAD;
    }
  }

  #class(declaration: ClassDeclaration): void {
    const { statics, instance, methods } = membersByTurn(declaration);
    for (const member of [...statics, ...instance]) {
      this.#statement(member);
      if (this.#state === DEAD) this.#error(member, 'initializer must be able to complete normally');
    }
    for (const method of methods) this.#method(method);
  }

  #method({ body, symbol }: MethodDeclaration): void {
    if (!body) return;
    this.#state = ALIVE;
    this.visit(body);
    const needsValue = symbol.type.returnType.kind !== 'void';
    if (this.#state === ALIVE && needsValue) this.#error(closingOf(body), 'missing return statement');
  }

  #statements(statements: readonly Statement[]): void {
    for (const statement of statements) this.#statement(statement);
  }

  #statement(statement: Statement | Declaration): void {
    if (this.#state === DEAD && this.report) {
      this.#error(statement, 'unreachable statement');
      if (statement.kind !== 'Empty') this.#state = EXCUSED;
    }
    this.visit(statement);
  }

  #loop(loop: Loop, labels: readonly string[]): void {
    const earlier = this.#jumps.length;
    const test = loop.kind === 'ForEach' ? loop.iterable : loop.condition;
    if (loop.kind === 'For') this.#statements(loop.initializers);
    if (loop.kind !== 'DoWhile') {
      this.visit(test);
      this.#state = isConstantly(false, test) ? DEAD : ALIVE;
    }
    this.#statement(loop.body);
    this.#land(earlier, 'Continue', [undefined, ...labels]);
    if (loop.kind === 'For') for (const update of loop.updates) this.visit(update);
    if (loop.kind === 'DoWhile') this.visit(test);
    else this.#state = ALIVE;
    if (isConstantly(true, test)) this.#state = DEAD;
    this.#land(earlier, 'Break', [undefined]);
  }

  #switch({ selector, cases }: Switch): void {
    const earlier = this.#jumps.length;
    let afterArrows = DEAD;
    this.visit(selector);
    cases.forEach(({ statements, isArrow }, index) => {
      this.#state = ALIVE;
      this.#statements(statements);
      const next = cases[index + 1];
      if (isArrow) afterArrows = Math.max(afterArrows, this.#state);
      else if (this.#state === ALIVE && statements.length > 0 && next) {
        this.#warning(next, 'possible fall-through into case', 'fallthrough');
      }
    });
    this.#join(cases.some(({ labels }) => labels.length === 0) ? afterArrows : ALIVE);
    this.#land(earlier, 'Break', [undefined]);
  }

  #switchExpression(node: SwitchExpression): void {
    this.visit(node.selector);
    for (const branch of node.cases) {
      this.#state = ALIVE;
      this.#statements(branch.statements);
      if (this.#state !== ALIVE) continue;
      if (branch.isArrow) {
        this.#error(
          closingOf(branch.statements[0]),
          'switch rule completes without providing a value\n' +
            '(switch rules in switch expressions must either provide a value or throw)',
        );
      } else if (branch === node.cases.at(-1)) {
        this.#error(
          closingOf(node),
          'switch expression completes without providing a value\n' +
            '(switch expressions must either provide a value or throw for all possible input values)',
        );
      }
    }
    if (!isExhaustive(node)) this.#error(node, 'the switch expression does not cover all possible input values');
  }

  #try({ resources, body, catches, finalizer }: Try): void {
    const earlier = this.#jumps.length;
    for (const resource of resources) this.visit(resource);
    this.visit(body);
    for (const clause of catches) {
      const before = this.#state;
      this.#state = ALIVE;
      this.visit(clause.body);
      this.#join(before);
    }
    if (!finalizer) return;
    const beforeFinalizer = this.#state;
    const interrupted = this.#jumps.splice(earlier);
    this.#state = ALIVE;
    this.visit(finalizer);
    if (this.#state === DEAD) {
      this.#warning(closingOf(finalizer), 'finally clause cannot complete normally', 'finally');
    } else {
      this.#jumps.push(...interrupted);
      this.#state = beforeFinalizer;
    }
  }

  /** Visits code that neither jumps out nor ends the code around it. */
  #apart(visit: () => void): void {
    if (!this.report) return;
    const before = this.#state;
    this.#state = ALIVE;
    visit();
    this.#state = before;
  }

  /** Lets arrive the jumps with one of these labels that came after the `earlier` ones. */
  #land(earlier: number, kind: 'Break' | 'Continue', labels: readonly (string | undefined)[]): void {
    const passing = this.#jumps.filter(
      (jump, at) => at < earlier || jump.kind !== kind || !labels.includes(jump.label),
    );
    if (passing.length < this.#jumps.length) this.#state = ALIVE;
    this.#jumps = passing;
  }

  #join(other: number): void {
    this.#state = Math.max(this.#state, other);
  }

  #error(place: Place, text: string): void {
    this.report?.log.error(this.report.source, place, text);
  }

  #warning(place: Place, text: string, category: string): void {
    this.report?.log.warning(this.report.source, place, text, category);
  }
}

function isExhaustive({ selector, cases }: SwitchExpression): boolean {
  if (cases.some(({ labels }) => labels.length === 0)) return true;
  const type = erasure(selector.type);
  if (type.kind !== 'class' || !has(type.symbol, Flag.Enum)) return false;
  const covered = new Set(cases.flatMap(({ labels }) => labels.map(variableOf)));
  return type.symbol.fields().every((field) => !has(field, Flag.Enum) || covered.has(field));
}
