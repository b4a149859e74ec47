// A document that can be read but not changed. Each interface has one implementation, so one class is both.
import { defineInterface } from '../../../../runtime/classes.ts';
import type { Attr, Document } from './kinds.ts';

export const NodeType = { element: 1, attribute: 2, text: 3, cdata: 4, instruction: 7, comment: 8, document: 9 };

export class NodeList {
  static {
    defineInterface(this, 'org.w3c.dom.NodeList');
  }

  constructor(protected readonly nodes: readonly Node[]) {}

  getLength(): number {
    return this.nodes.length;
  }

  item(index: number): Node | null {
    return this.nodes[index] ?? null;
  }
}

export class NamedNodeMap extends NodeList {
  static {
    defineInterface(this, 'org.w3c.dom.NamedNodeMap');
  }

  getNamedItem(name: string): Attr | null {
    return (this.nodes.find((node) => node.getNodeName() === name) as Attr | undefined) ?? null;
  }
}

export class Node {
  static {
    defineInterface(this, 'org.w3c.dom.Node');
  }

  readonly #type: number;
  readonly #name: string;
  readonly #value: string | null;
  readonly #children: readonly Node[];
  #parent: Node | null = null;
  #index = 0;

  /** A node has either a value or children. */
  constructor(type: number, name: string, content: string | readonly Node[]) {
    this.#type = type;
    this.#name = name;
    [this.#value, this.#children] = typeof content === 'string' ? [content, []] : [null, content];
    for (const [index, child] of this.#children.entries()) {
      child.#parent = this;
      child.#index = index;
    }
  }

  getNodeType(): number {
    return this.#type;
  }

  getNodeName(): string {
    return this.#name;
  }

  getNodeValue(): string | null {
    return this.#value;
  }

  getTextContent(): string | null {
    if (this.#type === NodeType.document) return null;
    const isContent = (child: Node): boolean => ![NodeType.comment, NodeType.instruction].includes(child.#type);
    const parts = this.#children.filter(isContent).map((child) => child.getTextContent());
    return this.#value ?? parts.join('');
  }

  getAttributes(): NamedNodeMap | null {
    return null;
  }

  hasAttributes(): boolean {
    return Boolean(this.getAttributes()?.getLength());
  }

  getParentNode(): Node | null {
    return this.#parent;
  }

  getOwnerDocument(): Document | null {
    return this.#parent?.getOwnerDocument() ?? (this.#parent as Document | null);
  }

  hasChildNodes(): boolean {
    return this.#children.length > 0;
  }

  getChildNodes(): NodeList {
    return new NodeList(this.#children);
  }

  getFirstChild(): Node | null {
    return this.#children[0] ?? null;
  }

  getLastChild(): Node | null {
    return this.#children.at(-1) ?? null;
  }

  getPreviousSibling(): Node | null {
    return this.#sibling(-1);
  }

  getNextSibling(): Node | null {
    return this.#sibling(1);
  }

  /** The parser has already joined neighbouring texts. */
  normalize(): void {}

  toString(): string {
    return `[${this.#name}: ${this.#value}]`;
  }

  /** In document order. `*` matches every name. */
  protected elementsNamed(name: string): Node[] {
    return this.#children
      .filter((child) => child.#type === NodeType.element)
      .flatMap((child) => [...(name === '*' || child.#name === name ? [child] : []), ...child.elementsNamed(name)]);
  }

  #sibling(distance: number): Node | null {
    return this.#parent && (this.#parent.#children[this.#index + distance] ?? null);
  }
}
