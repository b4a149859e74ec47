import { packageOf } from '../../src/java/classfile/descriptors.ts';
import type { LinkedClass } from '../../src/java/translator/link/LinkedClass.ts';
import { coverageOf, hasField, hasMethod, implementedClasses, linker } from './coverage.ts';

const INTRODUCTION = `# Supported classes

These classes of the JDK and Hadoop run in the lab. Any other real class or member compiles, and fails with
\`UnsatisfiedLinkError: Howdah does not implement ...\` if the program reaches it. Real exceptions with the usual
constructors all work, listed or not.

\`npm run supported\` writes this page from the code. It compares the names of public members, not their overloads.
`;

const code = (names: string[]): string => names.map((name) => `\`${name}\``).join(', ');

function section(packageName: string, classes: LinkedClass[]): string {
  const rows = classes.map((real) => {
    const coverage = [...coverageOf(real)];
    const lacking = coverage.flatMap(([name, isPresent]) => (isPresent ? [] : [name])).sort();
    return { name: real.name.slice(packageName.length + 1).replaceAll('$', '.'), lacking, total: coverage.length };
  });
  const whole = rows.filter(({ lacking }) => lacking.length === 0).map(({ name }) => name);
  const partial = rows
    .filter(({ lacking }) => lacking.length > 0)
    .map(
      ({ name, lacking, total }) => `| \`${name}\` | ${total - lacking.length} of ${total} | ${lacking.join(', ')} |`,
    );
  return [
    `## ${packageName.replaceAll('/', '.')}\n`,
    ...(whole.length > 0 ? [`Whole: ${code(whole)}.\n`] : []),
    ...(partial.length > 0 ? [['| Class | Members | Lacks |', '|---|---|---|', ...partial, ''].join('\n')] : []),
  ].join('\n');
}

export function supportPage(): string {
  const packages = [...new Set(implementedClasses.map(({ name }) => packageOf(name)))].sort();
  const inPackage = (wanted: string): LinkedClass[] =>
    implementedClasses.filter(({ name }) => packageOf(name) === wanted);
  return [INTRODUCTION, ...packages.map((name) => section(name, inPackage(name)))].join('\n');
}

/** A dash for the member asks about the class alone. */
function isLacking(className: string, name: string, descriptor: string): boolean {
  const real = linker.find(className.replaceAll('.', '/'));
  if (!real) return false;
  if (name === '-') return !real.isImplemented;
  if (!real.isImplemented) return false;
  const method = real.findMethod({ name, descriptor });
  const found = real.findField({ name, descriptor });
  return method ? !hasMethod(real, method) : found !== undefined && !hasField(found.owner, found.field);
}

/** One line for each package, with each missing class or member and its count. */
export function gapsIn(table: string): string {
  const gaps = new Map<string, string[]>();
  for (const row of table.trim().split('\n')) {
    const [count, className, member, descriptor] = row.split('\t');
    if (!isLacking(className, member, descriptor)) continue;
    const cut = className.lastIndexOf('.');
    const gap = `${className.slice(cut + 1)}${member === '-' ? '' : `.${member}`} (${count})`;
    gaps.set(className.slice(0, cut), [...(gaps.get(className.slice(0, cut)) ?? []), gap]);
  }
  return [...gaps]
    .map(([packageName, missing]) => `${packageName}: ${missing.join(', ')}`)
    .sort()
    .join('\n');
}
