import { Flag, has } from '../../compiler/model/flags.ts';
import type { Token } from '../../compiler/lexer/tokens.ts';
import type { CompilationUnit, Node, Statement, SwitchCase } from '../../compiler/syntax/tree.ts';
import { childrenOf } from '../../compiler/syntax/walk.ts';

/** How a token is placed if it starts a line. */
export interface LineStart {
  readonly depth: number;
  /** The line breaks to put before it if the author wrote none. */
  readonly breaks: 0 | 1 | 2;
}

/** What the tree tells the formatter about tokens, each known by an offset. */
export class Layout {
  /** The tokens that start a declaration or a statement, or close a body. Any other only continues a line. */
  readonly starts = new Map<number, LineStart>();
  /** The ends of tokens that the next one must touch. */
  readonly tightAfter = new Set<number>();
  /** The binary operators, which tells `<` and `>` from the brackets of type arguments. */
  readonly operators = new Set<number>();

  constructor(
    private readonly unit: CompilationUnit,
    private readonly tokens: readonly Token[],
  ) {
    for (const node of childrenOf(unit))
      this.#place(node, 0, node.kind === 'Import' && node !== unit.imports[0] ? 1 : 2);
  }

  #place(node: Node, depth: number, breaks: LineStart['breaks']): void {
    if (!this.starts.has(node.start)) this.starts.set(node.start, { depth, breaks });
    this.#visit(node, depth);
  }

  #visit(node: Node, depth: number): void {
    this.#noteSpacing(node);
    const placed = this.#placeParts(node, depth);
    for (const child of childrenOf(node)) if (!placed.includes(child)) this.#visit(child, depth);
  }

  #noteSpacing(node: Node): void {
    if (node.kind === 'Binary') this.operators.add(node.caret);
    if (node.kind === 'Unary')
      this.tightAfter.add(node.isPostfix ? node.operand.end : node.start + node.operator.length);
    if (node.kind === 'Literal') this.#noteSign(node);
    if (node.kind === 'Labeled') this.tightAfter.add(node.start + node.label.length);
    if (node.kind === 'SwitchCase' && !node.isArrow)
      this.tightAfter.add(node.labels.at(-1)?.end ?? node.start + 'default'.length);
  }

  /** The parser takes the minus of `-1` into the literal. */
  #noteSign({ start }: Node): void {
    if (this.unit.source.text[start] === '-') this.tightAfter.add(start + 1);
  }

  /** Returns the children that it has dealt with. */
  #placeParts(node: Node, depth: number): readonly Node[] {
    const annotations = 'modifiers' in node && this.starts.has(node.start) ? node.modifiers.annotations : [];
    for (const { end } of annotations) {
      const next = this.tokens.find(({ start }) => start >= end)!;
      this.starts.set(next.start, { depth, breaks: node.kind === 'Variable' ? 0 : 1 });
    }
    switch (node.kind) {
      case 'Class':
        return this.#placeBody(node, node.members, depth);
      case 'Block':
        return this.#placeBody(node, node.statements, depth);
      case 'Switch':
      case 'SwitchExpression':
        return this.#placeBody(node, node.cases, depth);
      case 'SwitchCase':
        return this.#placeCase(node, depth);
      case 'NewArray':
        if (!node.elements) return [];
        for (const element of node.elements) this.#place(element, depth + 1, 0);
        this.starts.set(node.end - 1, { depth, breaks: 0 });
        return node.elements;
      case 'If':
        if (node.whenTrue.kind !== 'Block' && node.whenFalse) this.#alignKeywordAfter(node.whenTrue, depth);
        return [node.whenTrue, node.whenFalse?.kind === 'If' ? undefined : node.whenFalse].flatMap((body) =>
          this.#placeBranch(body, depth),
        );
      case 'DoWhile':
        if (node.body.kind !== 'Block') this.#alignKeywordAfter(node.body, depth);
        return this.#placeBranch(node.body, depth);
      case 'While':
      case 'For':
      case 'ForEach':
        return this.#placeBranch(node.body, depth);
      case 'Labeled':
        this.#place(node.body, depth, 0);
        return [node.body];
      default:
        return [];
    }
  }

  #placeBody(owner: Node, parts: readonly Node[], depth: number): readonly Node[] {
    for (const [index, part] of parts.entries()) {
      const standsApart = index > 0 && (part.kind === 'Method' || part.kind === 'Class');
      this.#place(part, depth + 1, isEnumConstant(part) ? 0 : standsApart ? 2 : 1);
    }
    this.starts.set(owner.end - 1, { depth, breaks: parts.every(isEnumConstant) ? 0 : 1 });
    return parts;
  }

  #placeCase({ statements, isArrow }: SwitchCase, depth: number): readonly Node[] {
    if (isArrow || (statements.length === 1 && statements[0].kind === 'Block')) return [];
    for (const statement of statements) this.#place(statement, depth + 1, 1);
    return statements;
  }

  #placeBranch(body: Statement | undefined, depth: number): Node[] {
    if (!body || body.kind === 'Block') return [];
    this.#place(body, depth + 1, 0);
    return [body];
  }

  #alignKeywordAfter({ end }: Statement, depth: number): void {
    this.starts.set(this.tokens.find(({ start }) => start >= end)!.start, { depth, breaks: 1 });
  }
}

const isEnumConstant = (node: Node): boolean => node.kind === 'Variable' && has(node.modifiers, Flag.Enum);
