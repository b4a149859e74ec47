import { IllegalStateException } from '../../java/library/lang/exceptions.ts';

const MOST_SUBSTITUTIONS = 20;
const REFERENCE = /\$\{([^}$ ]+)\}/;

/** Replaces each `${name}`, innermost first. Like Hadoop, it stops at the first name that has no value. */
export function expand(expression: string, lookUp: (name: string) => string | undefined): string {
  let text = expression;
  for (let count = 0; count < MOST_SUBSTITUTIONS; count++) {
    const reference = REFERENCE.exec(text);
    const value = reference ? lookUp(reference[1]) : undefined;
    if (!reference || value === undefined) return text;
    if (value.includes(reference[0])) return expression;
    text = text.replace(reference[0], () => value);
  }
  throw new IllegalStateException(`Variable substitution depth too large: ${MOST_SUBSTITUTIONS} ${expression}`);
}

/** Reads `env.NAME`, `env.NAME-fallback` (if unset) and `env.NAME:-fallback` (if unset or empty). */
export function environmentValue(reference: string, environment: Readonly<Record<string, string>>): string | undefined {
  const [, name, operator, fallback] = /^env\.(.+?)(?:(:?-)(.*))?$/.exec(reference) ?? [];
  const value = Object.hasOwn(environment, name) ? environment[name] : undefined;
  return operator === ':-' ? value || fallback : (value ?? fallback);
}
