import { defineInterface } from '../../../../runtime/classes.ts';
import { compareStrings } from '../../../../runtime/objects.ts';
import { NamedNodeMap, Node, NodeList, NodeType } from './Node.ts';

export class Document extends Node {
  static {
    defineInterface(this, 'org.w3c.dom.Document');
  }

  constructor(children: readonly Node[]) {
    super(NodeType.document, '#document', children);
  }

  getDocumentElement(): Element {
    let child = this.getFirstChild();
    while (!(child instanceof Element)) child = child!.getNextSibling();
    return child;
  }

  getElementsByTagName(name: string): NodeList {
    return new NodeList(this.elementsNamed(name));
  }
}

export class Element extends Node {
  static {
    defineInterface(this, 'org.w3c.dom.Element');
  }

  readonly #attributes: NamedNodeMap;

  constructor(name: string, attributes: Readonly<Record<string, string>>, children: readonly Node[]) {
    super(NodeType.element, name, children);
    const names = Object.keys(attributes).sort(compareStrings);
    this.#attributes = new NamedNodeMap(names.map((key) => new Attr(NodeType.attribute, key, attributes[key])));
  }

  getTagName(): string {
    return this.getNodeName();
  }

  override getAttributes(): NamedNodeMap {
    return this.#attributes;
  }

  getAttributeNode(name: string): Attr | null {
    return this.#attributes.getNamedItem(name);
  }

  hasAttribute(name: string): boolean {
    return this.getAttributeNode(name) !== null;
  }

  /** Empty if there is no such attribute. */
  getAttribute(name: string): string {
    return this.getAttributeNode(name)?.getValue() ?? '';
  }

  getElementsByTagName(name: string): NodeList {
    return new NodeList(this.elementsNamed(name));
  }
}

export class Attr extends Node {
  static {
    defineInterface(this, 'org.w3c.dom.Attr');
  }

  getName(): string {
    return this.getNodeName();
  }

  getValue(): string {
    return this.getNodeValue()!;
  }

  override toString(): string {
    return `${this.getName()}="${this.getValue()}"`;
  }
}

export class CharacterData extends Node {
  static {
    defineInterface(this, 'org.w3c.dom.CharacterData');
  }

  getData(): string {
    return this.getNodeValue()!;
  }

  getLength(): number {
    return this.getData().length;
  }
}

export class Text extends CharacterData {
  static {
    defineInterface(this, 'org.w3c.dom.Text');
  }
}

export class CDATASection extends Text {
  static {
    defineInterface(this, 'org.w3c.dom.CDATASection');
  }
}

export class Comment extends CharacterData {
  static {
    defineInterface(this, 'org.w3c.dom.Comment');
  }
}
