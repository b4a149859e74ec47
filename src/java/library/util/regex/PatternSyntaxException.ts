import { defineClass } from '../../../runtime/classes.ts';
import { IllegalArgumentException } from '../../lang/exceptions.ts';

function describe(description: string, pattern: string, index: number): string {
  if (index < 0) return `${description}\n${pattern}`;
  const pointer = index < pattern.length ? `\n${' '.repeat(index)}^` : '';
  return `${description} near index ${index}\n${pattern}${pointer}`;
}

export class PatternSyntaxException extends IllegalArgumentException {
  static {
    defineClass(this, 'java.util.regex.PatternSyntaxException');
  }

  constructor(
    private readonly description: string,
    private readonly pattern: string,
    private readonly index: number,
  ) {
    super(describe(description, pattern, index));
  }

  getDescription(): string {
    return this.description;
  }

  getPattern(): string {
    return this.pattern;
  }

  getIndex(): number {
    return this.index;
  }
}
