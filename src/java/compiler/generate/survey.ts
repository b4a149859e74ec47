import { Flag, has } from '../model/flags.ts';
import type { ClassSymbol } from '../model/symbols.ts';
import type { ClassDeclaration, Declaration, Lambda, MethodReference, NewObject, Node } from '../syntax/tree.ts';
import { childrenOf } from '../syntax/walk.ts';
import { needsAdapter } from './code/methodReferences.ts';

/** What must be known of a class before any code is generated, since code in one class depends on others. */
export interface SurveyedClass {
  readonly declaration: ClassDeclaration;
  /** The expression that declares an anonymous class. */
  readonly creation?: NewObject;
  /** It is declared in the arguments of `this(...)` or `super(...)`, where there is no `this` yet. */
  readonly isInPrologue: boolean;
  /** The names of the methods that hold its lambdas, numbered as javac does because stack traces show them. */
  readonly lambdaNames: Map<Lambda | MethodReference, string>;
  hasAssertions: boolean;
}

/** A top-level class, then all the classes inside it. */
export function surveyClasses(top: ClassDeclaration): Map<ClassSymbol, SurveyedClass> {
  const classes = new Map<ClassSymbol, SurveyedClass>();

  function surveyClass(declaration: ClassDeclaration, isInPrologue: boolean, creation?: NewObject): void {
    const surveyed = { declaration, creation, isInPrologue, lambdaNames: new Map(), hasAssertions: false };
    classes.set(declaration.symbol, surveyed);
    for (const member of declaration.members) survey(member, surveyed, lambdaStemOf(member), false);
  }

  function survey(node: Node, owner: SurveyedClass, stem: string, isInPrologue: boolean): void {
    if (node.kind === 'Class') return surveyClass(node, isInPrologue);
    for (const child of childrenOf(node)) {
      if (node.kind === 'NewObject' && child === node.body) surveyClass(child, isInPrologue, node);
      else survey(child, owner, stem, isInPrologue || node.kind === 'ConstructorCall');
    }
    if (node.kind === 'Assert') owner.hasAssertions = true;
    if (node.kind === 'Lambda' || (node.kind === 'MethodReference' && needsAdapter(node, owner.declaration.symbol))) {
      owner.lambdaNames.set(node, `lambda$${stem}$${owner.lambdaNames.size}`);
    }
  }

  surveyClass(top, false);
  return classes;
}

function lambdaStemOf(member: Declaration): string {
  if (member.kind === 'Method') return member.symbol.isConstructor ? 'new' : member.name;
  return (member.kind === 'Initializer' ? member.isStatic : has(member.symbol, Flag.Static)) ? 'static' : 'new';
}
