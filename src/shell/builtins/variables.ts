import { setElement, unsetElement } from '../execution/elements.ts';
import type { Interpreter } from '../execution/Interpreter.ts';
import { CommandError, ExpansionError } from '../execution/interruptions.ts';
import { entriesOf, isName, type Variable } from '../execution/Variables.ts';
import { evaluateArithmetic, nameAndKey } from '../expansion/arithmetic.ts';
import { doubleQuoted } from '../text/quoting.ts';
import { type Builtin, forEachOperand, parseFlags, printLines } from './Builtin.ts';

/** @param implied The letters of the attributes that this builtin gives without being asked. */
function declaration(builtin: string, implied = ''): Builtin {
  return (shell, args) => {
    const { flags, operands } = parseFlags(builtin, args, builtin === 'export' ? 'fnp' : 'aAfFgiprx');
    const letters = implied + [...flags.keys()].join('');
    const inFunction = shell.state.variables.find('FUNCNAME') !== undefined;
    if (builtin === 'local' && !inFunction) throw new CommandError('local: can only be used in a function');
    if (/f/i.test(letters)) return declareFunctions(shell, operands, letters);
    if (operands.length === 0 || flags.has('p')) return printVariables(shell, operands, letters);
    const isLocal = inFunction && !implied && !flags.has('g');
    return forEachOperand(shell, operands, (operand) => declareVariable(shell, builtin, operand, letters, isLocal));
  };
}

export const declare = declaration('declare');
export const local = declaration('local');
export const exportVariables = declaration('export', 'x');
export const readonly = declaration('readonly', 'r');

function declareVariable(
  shell: Interpreter,
  builtin: string,
  operand: string,
  letters: string,
  isLocal: boolean,
): void {
  const [, name, plus, text] = /^(.*?)(?:(\+?)=(.*))?$/s.exec(operand)!;
  if (!isName(name)) throw new CommandError(`${builtin}: \`${operand}': not a valid identifier`);
  const variable = shell.state.variables.declare(name, { local: isLocal });
  if (variable.readonly && text !== undefined) throw new CommandError(`${name}: readonly variable`);
  if (letters.includes('A') && !(variable.value instanceof Map)) variable.value = new Map();
  if (letters.includes('a')) variable.value ??= [];
  if (letters.includes('i')) variable.integer = true;
  if (text !== undefined) setElement(shell, name, undefined, text, plus === '+');
  if (letters.includes('x')) variable.exported = !letters.includes('n');
  if (letters.includes('r')) variable.readonly = true;
}

async function declareFunctions(shell: Interpreter, names: readonly string[], letters: string): Promise<number> {
  const { functions, exportedFunctions } = shell.state;
  const definitions = (names.length > 0 ? names : [...functions.keys()].sort()).flatMap(
    (name) => functions.get(name) ?? [],
  );
  if (letters.includes('x')) for (const { name } of definitions) exportedFunctions.add(name);
  else
    await printLines(
      shell,
      definitions.map(({ name, source }) => (letters.includes('F') ? name : source)),
    );
  return Number(definitions.length < names.length);
}

function printVariables(shell: Interpreter, names: readonly string[], letters: string): Promise<number> {
  const { variables } = shell.state;
  const hasAttributes = (name: string): boolean =>
    Array.from(letters).every((letter) => letter === 'p' || attributesOf(variables.find(name)!).includes(letter));
  return forEachOperand(shell, names.length > 0 ? names : variables.names().filter(hasAttributes).sort(), (name) => {
    const variable = variables.find(name);
    if (!variable) throw new CommandError(`declare: ${name}: not found`);
    return printLines(shell, [`declare -${attributesOf(variable) || '-'} ${name}${describeValue(variable)}`]);
  });
}

function attributesOf({ value, integer, readonly: isReadonly, exported }: Variable): string {
  const attributes = { a: Array.isArray(value), A: value instanceof Map, i: integer, r: isReadonly, x: exported };
  return Object.entries(attributes)
    .map(([letter, isOn]) => (isOn ? letter : ''))
    .join('');
}

function describeValue({ value }: Variable): string {
  if (value === undefined) return '';
  if (typeof value === 'string') return `=${doubleQuoted(value)}`;
  const elements = entriesOf(value).map(([key, element]) => `[${key}]=${doubleQuoted(element)}`);
  return `=(${elements.join(' ')}${value instanceof Map && value.size > 0 ? ' ' : ''})`;
}

export const unset: Builtin = (shell, args) => {
  const { variables, functions } = shell.state;
  const { flags, operands } = parseFlags('unset', args, 'fv');
  return forEachOperand(shell, operands, (operand) => {
    const [name, key] = nameAndKey(operand);
    const variable = flags.has('f') ? undefined : variables.find(name);
    if (variable?.readonly) throw new CommandError(`unset: ${name}: cannot unset: readonly variable`);
    if (!variable) functions.delete(name);
    else if (key === undefined) variables.unset(name);
    else unsetElement(shell, name, key);
  });
};

export const letExpressions: Builtin = (shell, expressions) => {
  if (expressions.length === 0) throw new CommandError('let: expression expected');
  try {
    return Number(expressions.map((expression) => evaluateArithmetic(shell, expression)).at(-1) === 0n);
  } catch (error) {
    throw error instanceof ExpansionError ? new CommandError(`let: ${error.message}`) : error;
  }
};
