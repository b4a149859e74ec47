// A variable is assigned before it is read, and a final one only once (JLS 16).
import type { Log } from '../diagnostics/Log.ts';
import { Flag, has } from '../model/flags.ts';
import type { VariableSymbol } from '../model/symbols.ts';
import type { SourceFile } from '../source/SourceFile.ts';
import type { ClassDeclaration, Expression, Loop, MethodDeclaration, Node, Statement } from '../syntax/tree.ts';
import type { Switch, SwitchExpression, Try, VariableDeclaration } from '../syntax/tree.ts';
import { childrenOf, withoutParentheses } from '../syntax/walk.ts';
import { Assignments, type Certainty, join, UNREACHABLE } from './Assignments.ts';
import { closingOf, isConstantly, isInitialConstructor, membersByTurn, variableOf } from './trees.ts';

/** Returns the local variables that are not effectively final. */
export function checkAssignments(
  declaration: ClassDeclaration,
  log: Log,
  source: SourceFile,
): ReadonlySet<VariableSymbol> {
  const variables = new Assignments(log, source);
  new DefiniteAssignment(variables).visit(declaration);
  return variables.reassigned;
}

interface Branches {
  readonly whenTrue: Certainty;
  readonly whenFalse: Certainty;
}

/** A jump on its way. A `yield` makes two, one for each truth value. */
interface Exit {
  readonly kind: 'Break' | 'Continue' | 'Return' | keyof Branches;
  readonly node: Node;
  readonly target?: Node;
  certainty: Certainty;
}

class DefiniteAssignment {
  #exits: Exit[] = [];

  constructor(private readonly variables: Assignments) {}

  visit(node: Node | undefined): void {
    if (!node) return;
    const { variables } = this;
    switch (node.kind) {
      case 'Class':
        return this.#apart(() => this.#class(node));
      case 'Lambda':
        return this.#apart(() => {
          for (const { symbol } of node.parameters) variables.declareAssigned(symbol);
          this.visit(node.body);
        });
      case 'Variable':
        return this.#variable(node);
      case 'Identifier':
      case 'FieldAccess': {
        if (node.kind === 'FieldAccess') this.visit(node.target);
        const variable = plainVariableOf(node);
        return variable && variables.read(variable, node);
      }
      case 'Assignment':
        if (!plainVariableOf(node.target)) this.visit(node.target);
        this.visit(node.value);
        return this.#write(node.target);
      case 'CompoundAssignment':
        this.#children(node);
        return this.#write(node.target);
      case 'InstanceOf':
        return this.visit(node.expression);
      case 'Unary':
        this.visit(node.operand);
        return node.operator === '++' || node.operator === '--' ? this.#write(node.operand) : undefined;
      case 'If':
      case 'Conditional':
        return this.#choice(node.condition, node.whenTrue, node.whenFalse);
      case 'Binary':
        return node.operator === '&&' || node.operator === '||' ? this.#choice(node) : this.#children(node);
      case 'SwitchExpression':
        return this.#choice(node);
      case 'Annotation':
        return;
      default:
        return this.#control(node);
    }
  }

  #control(node: Node): void {
    const { variables } = this;
    switch (node.kind) {
      case 'While':
      case 'DoWhile':
      case 'For':
      case 'ForEach':
        return this.#loop(node);
      case 'Labeled':
        this.visit(node.body);
        return this.#land('Break', node);
      case 'Switch':
        this.#cases(node);
        return this.#land('Break', node);
      case 'Try':
        return this.#try(node);
      case 'Assert':
        return this.#assert(node.condition, node.detail);
      case 'Break':
      case 'Continue':
        return this.#exit({ kind: node.kind, node, target: node.target, certainty: variables.now });
      case 'Return':
        this.visit(node.value);
        return this.#exit({ kind: 'Return', node, certainty: variables.now });
      case 'Yield': {
        const { whenTrue, whenFalse } = this.#condition(node.value);
        this.#exit({ kind: 'whenTrue', node, target: node.target, certainty: whenTrue });
        return this.#exit({ kind: 'whenFalse', node, target: node.target, certainty: whenFalse });
      }
      default:
        this.#children(node);
        if (node.kind === 'Throw') variables.now = UNREACHABLE;
    }
  }

  #children(node: Node): void {
    for (const child of childrenOf(node)) this.visit(child);
  }

  #class(declaration: ClassDeclaration): void {
    const { statics, instance, methods } = membersByTurn(declaration);
    if (declaration.name) this.variables.assumeFieldsAssigned();
    const blanks = [...declaration.components, ...statics, ...instance].filter(isBlankFinal);
    for (const { symbol } of blanks) this.variables.declare(symbol);
    for (const member of [...statics, ...instance]) this.visit(member);
    for (const method of methods) this.#apart(() => this.#method(method, blanks));
  }

  #method(method: MethodDeclaration, blanks: readonly VariableDeclaration[]): void {
    const { variables } = this;
    if (!method.body) return;
    const isInitial = isInitialConstructor(method);
    if (!isInitial) variables.assumeFieldsAssigned();
    for (const { symbol } of method.parameters) variables.declareAssigned(symbol);
    this.visit(method.body);
    if (!isInitial) return;

    const isCompact = has(method.symbol, Flag.Compact);
    const due = blanks.filter(({ symbol }) => !isCompact || has(symbol, Flag.Static));
    for (const field of due) {
      const isDefault = has(method.symbol, Flag.Implicit) && !isCompact;
      if (isDefault) variables.read(field.symbol, field, 'not initialized in the default constructor');
      else variables.read(field.symbol, isCompact ? field : closingOf(method.body));
    }
    for (const { node, certainty } of this.#exits) {
      variables.now = certainty;
      for (const { symbol } of due) variables.read(symbol, node);
    }
  }

  #variable(node: VariableDeclaration): void {
    const isLocal = node.symbol.role !== 'field';
    if (isLocal) this.variables.declare(node.symbol);
    this.visit(node.initializer);
    if (isLocal && node.initializer) this.variables.write(node.symbol, node);
  }

  #write(target: Expression): void {
    const variable = plainVariableOf(target);
    if (variable) this.variables.write(variable, withoutParentheses(target));
  }

  #condition(condition: Expression | undefined): Branches {
    const { variables } = this;
    if (!condition || isConstantly(true, condition)) return { whenTrue: variables.now, whenFalse: UNREACHABLE };
    if (isConstantly(false, condition)) return { whenTrue: UNREACHABLE, whenFalse: variables.now };
    const node = withoutParentheses(condition);
    if (node.kind === 'Unary' && node.operator === '!') {
      const { whenTrue, whenFalse } = this.#condition(node.operand);
      return { whenTrue: whenFalse, whenFalse: whenTrue };
    }
    if (node.kind === 'Binary' && (node.operator === '&&' || node.operator === '||')) {
      const [onward, decided] = node.operator === '&&' ? BRANCHES : BRANCHES.toReversed();
      const left = this.#condition(node.left);
      const right = this.#conditionFrom(left[onward], node.right);
      return { ...right, [decided]: join(left[decided], right[decided]) };
    }
    if (node.kind === 'Conditional') {
      const test = this.#condition(node.condition);
      const [first, second] = BRANCHES.map((branch) => this.#conditionFrom(test[branch], node[branch]));
      return { whenTrue: join(first.whenTrue, second.whenTrue), whenFalse: join(first.whenFalse, second.whenFalse) };
    }
    if (node.kind === 'SwitchExpression') {
      this.#cases(node);
      return { whenTrue: this.#arrivals('whenTrue', node), whenFalse: this.#arrivals('whenFalse', node) };
    }
    this.visit(node);
    return { whenTrue: variables.now, whenFalse: variables.now };
  }

  #conditionFrom(start: Certainty, condition: Expression): Branches {
    this.variables.now = start;
    return this.#condition(condition);
  }

  #visitFrom(start: Certainty, node: Node | undefined): Certainty {
    this.variables.now = start;
    this.visit(node);
    return this.variables.now;
  }

  #choice(condition: Expression, onTrue?: Node, onFalse?: Node): void {
    const { whenTrue, whenFalse } = this.#condition(condition);
    this.variables.now = join(this.#visitFrom(whenTrue, onTrue), this.#visitFrom(whenFalse, onFalse));
  }

  /** Assertions may be off, so what they assign is neither assigned nor unassigned. */
  #assert(condition: Expression, detail: Expression | undefined): void {
    const before = this.variables.now;
    const { whenTrue, whenFalse } = this.#condition(condition);
    this.#visitFrom(whenFalse, detail);
    this.variables.now = { assigned: before.assigned, unassigned: before.unassigned & whenTrue.unassigned };
  }

  /** If a round assigns a variable that was unassigned at its start, a second round shows the consequences. */
  #loop(loop: Loop): void {
    const { variables } = this;
    if (loop.kind === 'For') for (const initializer of loop.initializers) this.visit(initializer);
    if (loop.kind === 'ForEach') this.visit(loop.iterable);
    const { now: start, declared, isRepeating, errorCount } = variables;
    let end = this.#round(loop);
    if (start.unassigned & ~variables.now.unassigned & declared && variables.errorCount === errorCount) {
      variables.now = { assigned: start.assigned, unassigned: start.unassigned & variables.now.unassigned };
      variables.isRepeating = true;
      end = this.#round(loop);
      variables.isRepeating = isRepeating;
    }
    variables.now = end;
    this.#land('Break', loop);
  }

  /** Goes once round a loop, and returns what holds if it ends without a `break`. */
  #round(loop: Loop): Certainty {
    const { variables } = this;
    const test = (condition: Expression | undefined): Certainty => {
      const { whenTrue, whenFalse } = this.#condition(condition);
      variables.now = whenTrue;
      return whenFalse;
    };
    const end = loop.kind === 'While' || loop.kind === 'For' ? test(loop.condition) : variables.now;
    if (loop.kind === 'ForEach') variables.declareAssigned(loop.variable.symbol);
    this.visit(loop.body);
    this.#land('Continue', loop);
    if (loop.kind === 'For') for (const update of loop.updates) this.visit(update);
    return loop.kind === 'DoWhile' ? test(loop.condition) : end;
  }

  #cases(node: Switch | SwitchExpression): void {
    const { variables } = this;
    this.visit(node.selector);
    // A case can see the variables of earlier ones, although it jumps over their declarations.
    for (const statement of node.cases.flatMap(({ statements }): readonly Statement[] => statements)) {
      if (statement.kind === 'Variable') variables.declare(statement.symbol);
    }
    const start = variables.now;
    let end = node.cases.some(({ labels }) => labels.length === 0) ? UNREACHABLE : start;
    variables.now = UNREACHABLE;
    for (const { statements, isArrow } of node.cases) {
      variables.now = isArrow ? start : join(start, variables.now);
      for (const statement of statements) this.visit(statement);
      if (isArrow) end = join(end, variables.now);
    }
    variables.now = join(end, variables.now);
  }

  #try({ resources, body, catches, finalizer }: Try): void {
    const { variables } = this;
    const { now: start, written } = variables;
    const earlier = this.#exits.length;
    const afterThrow = (): Certainty => ({ ...start, unassigned: start.unassigned & ~variables.written });
    variables.written = 0n;
    for (const resource of resources) this.visit(resource);
    let end = this.#visitFrom(variables.now, body);
    const caught = afterThrow();
    for (const clause of catches) {
      variables.now = caught;
      variables.declareAssigned(clause.parameter.symbol);
      end = join(end, this.#visitFrom(variables.now, clause.body));
    }
    if (finalizer) {
      const interrupted = this.#exits.slice(earlier);
      const { assigned, unassigned } = this.#visitFrom(afterThrow(), finalizer);
      const finalized = (before: Certainty): Certainty => ({
        assigned: before.assigned | assigned,
        unassigned: before.unassigned & unassigned,
      });
      for (const exit of interrupted) exit.certainty = finalized(exit.certainty);
      end = finalized(end);
    }
    variables.written |= written;
    variables.now = end;
  }

  #apart(visit: () => void): void {
    const exits = this.#exits;
    this.#exits = [];
    this.variables.apart(visit);
    this.#exits = exits;
  }

  #exit(exit: Exit): void {
    this.#exits.push(exit);
    this.variables.now = UNREACHABLE;
  }

  #land(kind: Exit['kind'], target: Node): void {
    this.variables.now = join(this.variables.now, this.#arrivals(kind, target));
  }

  #arrivals(kind: Exit['kind'], target: Node): Certainty {
    const arriving = this.#exits.filter((exit) => exit.kind === kind && exit.target === target);
    this.#exits = this.#exits.filter((exit) => !arriving.includes(exit));
    return arriving.map(({ certainty }) => certainty).reduce(join, UNREACHABLE);
  }
}

const BRANCHES = ['whenTrue', 'whenFalse'] as const;

const isBlankFinal = (member: Node): member is VariableDeclaration =>
  member.kind === 'Variable' && has(member.symbol, Flag.Final) && !member.initializer;

/** The rules cover `name` and `this.name` only. */
function plainVariableOf(expression: Expression): VariableSymbol | undefined {
  const node = withoutParentheses(expression);
  if (node.kind !== 'FieldAccess') return variableOf(node);
  const target = withoutParentheses(node.target);
  return target.kind === 'This' && !target.qualifier ? variableOf(node) : undefined;
}
