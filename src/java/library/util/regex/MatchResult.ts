import { defineInterface } from '../../../runtime/classes.ts';

export abstract class MatchResult {
  static {
    defineInterface(this, 'java.util.regex.MatchResult');
  }

  abstract group(group?: number): string | null;
  abstract groupCount(): number;
  abstract start(group?: number): number;
  abstract end(group?: number): number;
}
