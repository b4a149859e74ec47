import { message } from '../diagnostics/message.ts';
import { Flag, has } from '../model/flags.ts';
import { stringType } from '../model/library.ts';
import type { ClassSymbol } from '../model/symbols.ts';
import { intType, type Type } from '../model/types.ts';
import { report, withLocals, type Scope } from '../scope/Scope.ts';
import type { Expression, Switch, SwitchExpression } from '../syntax/tree.ts';
import { isAssignable, isConvertible } from '../types/conversions.ts';
import { withoutVariables } from '../types/supertypes.ts';
import { attributeExpression } from './expressions.ts';
import { attributeStatements } from './statements.ts';
import { incompatible, notConvertible } from './Target.ts';

const defaultLabel = Symbol('default');

const previewOnly = (feature: string, verb: string): string =>
  `${feature} ${verb} a preview feature and ${verb} disabled by default.\n(use --enable-preview to enable ${feature})`;

/** The selector, the labels and the statements of either kind of switch. */
export function attributeSwitch(outer: Scope, { selector, cases }: Switch | SwitchExpression): void {
  const type = selectorType(outer, selector);
  const seen = new Set<unknown>();
  const stray = cases.find(({ isArrow }) => isArrow !== cases[0].isArrow);
  let scope = outer;
  for (const switchCase of cases) {
    const { labels, statements } = switchCase;
    if (switchCase === stray) report(scope, switchCase, 'different case kinds used in the switch');
    if (labels.length === 0 && seen.has(defaultLabel))
      report(scope, switchCase.start + 'default'.length, 'duplicate default label');
    if (labels.length === 0) seen.add(defaultLabel);
    for (const label of labels) {
      const value = enumOf(type)
        ? attributeEnumLabel(scope, label, enumOf(type)!)
        : attributeConstantLabel(scope, label, type);
      if (value !== undefined && seen.has(value))
        report(scope, enumOf(type) ? label : switchCase, 'duplicate case label');
      seen.add(value);
    }
    attributeStatements(scope, statements, switchCase);
    // A variable, unlike a class or a pattern variable, stays in scope for the cases that follow.
    scope = withLocals(
      scope,
      statements.flatMap((statement) => (statement.kind === 'Variable' ? [statement.symbol] : [])),
    );
  }
}

function enumOf(type: Type): ClassSymbol | undefined {
  return type.kind === 'class' && has(type.symbol, Flag.Enum) ? type.symbol : undefined;
}

function selectorType(scope: Scope, selector: Expression): Type {
  const type = withoutVariables(attributeExpression(scope, selector));
  if (!isSwitchable(type)) report(scope, selector, previewOnly('patterns in switch statements', 'are'));
  return type;
}

function isSwitchable(type: Type): boolean {
  return type === stringType || enumOf(type) !== undefined || isConvertible(type, intType);
}

function attributeEnumLabel(scope: Scope, label: Expression, enumClass: ClassSymbol): unknown {
  const constant =
    label.kind === 'Identifier' ? enumClass.fields(label.name).find((field) => has(field, Flag.Enum)) : undefined;
  if (label.kind === 'Identifier' && constant) {
    label.type = enumClass.erasure;
    return (label.symbol = constant);
  }
  if (label.kind !== 'Erroneous')
    report(scope, label, 'an enum switch case label must be the unqualified name of an enumeration constant');
  return undefined;
}

function attributeConstantLabel(scope: Scope, label: Expression, selector: Type): unknown {
  // The selector could have been meant as an enum, whose constants are not in scope.
  if (selector.kind === 'error' && label.kind === 'Identifier') return undefined;
  const type = attributeExpression(scope, label);
  if (type.kind === 'error' || selector.kind === 'error') return undefined;
  if (type.kind === 'null') report(scope, label, previewOnly('null in switch cases', 'is'));
  else if (!isAssignable(type, selector, label.constant))
    report(scope, label, incompatible(notConvertible(type, selector)));
  else if (!isSwitchable(selector))
    report(
      scope,
      label,
      message`constant label of type ${type} is not compatible with switch selector type ${selector}`,
    );
  else if (label.constant === undefined)
    report(scope, label, `constant ${selector === stringType ? 'string ' : ''}expression required`);
  else return label.constant;
  return undefined;
}
