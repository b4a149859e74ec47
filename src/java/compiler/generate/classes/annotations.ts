import type { Annotation, ElementValue } from '../../../classfile/model.ts';
import { variableOf } from '../../flow/trees.ts';
import type { AnnotationUse } from '../../model/symbols.ts';
import type { ClassType, Type } from '../../model/types.ts';
import type { Annotation as AnnotationTree, Expression, Modifiers } from '../../syntax/tree.ts';
import { withoutParentheses } from '../../syntax/walk.ts';
import { descriptorOf, literalOf } from '../names.ts';

/** Names of `ElementType` constants. */
export type Target = 'TYPE' | 'FIELD' | 'METHOD' | 'CONSTRUCTOR' | 'PARAMETER' | 'RECORD_COMPONENT';

const rulesOf = (tree: AnnotationTree): AnnotationUse => (tree.type as ClassType).symbol.header.annotationUse!;

/** Those that a class file keeps. A record component's annotations go only where their targets allow. */
export function annotationsOf({ annotations }: Modifiers, target: Target): Annotation[] {
  const kept = annotations.filter((tree) => {
    const { retention, targets } = rulesOf(tree);
    const isApplicable = targets?.some((name) => name === target || (name === 'ANNOTATION_TYPE' && target === 'TYPE'));
    return retention !== 'SOURCE' && isApplicable !== false;
  });
  return [...new Set(kept.map(({ type }) => type))].map((type) => {
    const repeats = kept.filter((tree) => tree.type === type);
    return repeats.length === 1 ? annotationOf(repeats[0]) : containerOf(repeats);
  });
}

function annotationOf(tree: AnnotationTree): Annotation {
  return {
    descriptor: descriptorOf(tree.type),
    visible: rulesOf(tree).retention === 'RUNTIME',
    elements: tree.elements.map(({ name, value, method }) => ({
      name,
      value: elementValueOf(value, method!.type.returnType),
    })),
  };
}

function containerOf(repeats: AnnotationTree[]): Annotation {
  const container = rulesOf(repeats[0]).container!;
  const values = repeats.map((tree) => elementValueOf(tree, tree.type));
  return {
    descriptor: descriptorOf(container.erasure),
    visible: container.header.annotationUse!.retention === 'RUNTIME',
    elements: [{ name: 'value', value: { kind: 'array', values } }],
  };
}

export function elementValueOf(expression: Expression, type: Type): ElementValue {
  const node = withoutParentheses(expression);
  if (type.kind === 'array') {
    const elements = node.kind === 'NewArray' ? node.elements! : [node];
    return { kind: 'array', values: elements.map((element) => elementValueOf(element, type.element)) };
  }
  if (node.kind === 'Annotation') return { kind: 'annotation', annotation: annotationOf(node) };
  if (node.kind === 'ClassLiteral') return { kind: 'class', descriptor: descriptorOf(node.typeTree.type) };
  if (node.constant === undefined)
    return { kind: 'enum', descriptor: descriptorOf(type), name: variableOf(node)!.name };
  const tag = type.kind === 'primitive' ? type.descriptor : 's';
  return { kind: 'constant', tag, constant: literalOf(node.constant, type) };
}
