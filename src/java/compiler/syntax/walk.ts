import type { Expression, Node } from './tree.ts';

/** The nodes directly inside a node, in the order of the source. */
export function childrenOf(node: Node): Node[] {
  return slotsOf(node).filter((child) => child !== undefined);
}

/** Calls `visit` on a node and all below it, parents first. Returning false skips a node's children. */
export function walk(node: Node, visit: (node: Node) => boolean | void): void {
  if (visit(node) === false) return;
  for (const child of slotsOf(node)) if (child) walk(child, visit);
}

export function withoutParentheses(expression: Expression): Expression {
  return expression.kind === 'Parenthesized' ? withoutParentheses(expression.expression) : expression;
}

/** Whether an attributed expression names a type, as `Math` does in `Math.abs(x)`. */
export function namesType(expression: Expression): boolean {
  switch (expression.kind) {
    case 'Identifier':
    case 'FieldAccess':
      return expression.symbol?.kind === 'classSymbol' || expression.symbol?.kind === 'variable';
    case 'PrimitiveType':
    case 'ArrayType':
    case 'ParameterizedType':
      return true;
    default:
      return false;
  }
}

function slotsOf(node: Node): readonly (Node | undefined)[] {
  switch (node.kind) {
    case 'CompilationUnit':
      return [node.packageDeclaration, ...node.imports, ...node.classes];
    case 'Package':
      return [...node.annotations, node.name];
    case 'Import':
      return [node.path];
    case 'Class':
      return [
        ...node.modifiers.annotations,
        ...node.typeParameters,
        ...node.components,
        node.superclass,
        ...node.interfaces,
        ...node.permitted,
        ...node.members,
      ];
    case 'Method':
      return [
        ...node.modifiers.annotations,
        ...node.typeParameters,
        node.returnType,
        ...node.parameters,
        ...node.thrown,
        node.defaultValue,
        node.body,
      ];
    case 'Variable':
      return [...node.modifiers.annotations, node.typeTree, node.initializer];
    case 'TypeParameter':
      return node.bounds;
    case 'Annotation':
      return [node.typeTree, ...node.elements];
    case 'Initializer':
    case 'Labeled':
      return [node.body];
    case 'Block':
      return node.statements;
    case 'ExpressionStatement':
    case 'Parenthesized':
      return [node.expression];
    case 'If':
    case 'Conditional':
      return [node.condition, node.whenTrue, node.whenFalse];
    case 'While':
      return [node.condition, node.body];
    case 'DoWhile':
      return [node.body, node.condition];
    case 'For':
      return [...node.initializers, node.condition, ...node.updates, node.body];
    case 'ForEach':
      return [node.variable, node.iterable, node.body];
    case 'Switch':
    case 'SwitchExpression':
      return [node.selector, ...node.cases];
    case 'SwitchCase':
      return [...node.labels, ...node.statements];
    case 'AnnotationElement':
    case 'Yield':
    case 'Return':
      return [node.value];
    case 'Throw':
      return [node.exception];
    case 'Try':
      return [...node.resources, node.body, ...node.catches, node.finalizer];
    case 'Catch':
      return [...node.typeTrees, node.parameter, node.body];
    case 'Synchronized':
      return [node.lock, node.body];
    case 'Assert':
      return [node.condition, node.detail];
    case 'FieldAccess':
      return [node.target];
    case 'This':
    case 'Super':
      return [node.qualifier];
    case 'ClassLiteral':
      return [node.typeTree];
    case 'ArrayAccess':
      return [node.array, node.index];
    case 'MethodCall':
      return [node.callee, ...node.typeArguments, ...node.args];
    case 'ConstructorCall':
      return [node.outer, ...node.typeArguments, ...node.args];
    case 'NewObject':
      return [node.outer, ...node.typeArguments, node.typeTree, ...node.args, node.body];
    case 'NewArray':
      return [node.elementType, ...node.dimensions, ...(node.elements ?? [])];
    case 'Unary':
      return [node.operand];
    case 'Binary':
      return [node.left, node.right];
    case 'Assignment':
    case 'CompoundAssignment':
      return [node.target, node.value];
    case 'Cast':
      return [...node.typeTrees, node.expression];
    case 'InstanceOf':
      return [node.expression, node.typeTree, node.binding];
    case 'Lambda':
      return [...node.parameters, node.body];
    case 'MethodReference':
      return [node.target, ...node.typeArguments];
    case 'ArrayType':
      return [node.element];
    case 'ParameterizedType':
      return [node.base, ...node.typeArguments];
    case 'Wildcard':
      return [node.bound];
    case 'Erroneous':
      return node.pieces;
    case 'Empty':
    case 'Break':
    case 'Continue':
    case 'Literal':
    case 'Identifier':
    case 'PrimitiveType':
      return [];
  }
}
