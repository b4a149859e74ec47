import { XmlCdata, XmlComment, XmlElement, type XmlNode, XmlProcessingInstruction, XmlText } from '@rgrove/parse-xml';
import { defineClass } from '../../../../runtime/classes.ts';
import { CDATASection, Comment, Document, Element, Text } from '../../../org/w3c/dom/kinds.ts';
import { Node, NodeType } from '../../../org/w3c/dom/Node.ts';
import { readDocument, type XmlSource } from './readDocument.ts';

function nodesOf(parsed: XmlNode): Node[] {
  if (parsed instanceof XmlElement)
    return [new Element(parsed.name, parsed.attributes, parsed.children.flatMap(nodesOf))];
  if (parsed instanceof XmlCdata) return [new CDATASection(NodeType.cdata, '#cdata-section', parsed.text)];
  if (parsed instanceof XmlText) return [new Text(NodeType.text, '#text', parsed.text)];
  if (parsed instanceof XmlComment) return [new Comment(NodeType.comment, '#comment', parsed.content)];
  if (parsed instanceof XmlProcessingInstruction) return [new Node(NodeType.instruction, parsed.name, parsed.content)];
  return [];
}

export class DocumentBuilder {
  static {
    defineClass(this, 'javax.xml.parsers.DocumentBuilder');
  }

  constructor(private readonly keepsComments: boolean) {}

  parse(source: XmlSource): Document {
    const { children } = readDocument(source, { preserveCdata: true, preserveComments: this.keepsComments });
    return new Document(children.flatMap(nodesOf));
  }
}

export class DocumentBuilderFactory {
  static {
    defineClass(this, 'javax.xml.parsers.DocumentBuilderFactory');
  }

  #keepsComments = true;

  static newInstance(): DocumentBuilderFactory {
    return new DocumentBuilderFactory();
  }

  setIgnoringComments(ignores: boolean): void {
    this.#keepsComments = !ignores;
  }

  /** Features turn off DTDs and external entities, which this parser never reads. */
  setFeature(_name: string, _isOn: boolean): void {}

  newDocumentBuilder(): DocumentBuilder {
    return new DocumentBuilder(this.#keepsComments);
  }
}
