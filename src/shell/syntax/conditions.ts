import type { Scanner } from './Scanner.ts';
import type { Condition } from './tree.ts';
import type { WordParser } from './WordParser.ts';

export const UNARY_TEST = /^-[a-hknprstuvwxzGLOS]$/;
export const BINARY_TEST = /^(?:==?|!=|<|>|-(?:eq|ne|lt|le|gt|ge|nt|ot|ef))$/;

/** Parses what follows `[[`, up to and including `]]`. */
export function parseCondition(scanner: Scanner, words: WordParser): Condition {
  function chain(kind: '&&' | '||', operand: () => Condition): Condition {
    let left = operand();
    while (scanner.accept(kind)) left = { kind, left, right: operand() };
    return left;
  }

  const either = (): Condition => chain('||', () => chain('&&', () => scanner.nested(primary)));

  function primary(): Condition {
    scanner.take(/\s*/y);
    if (scanner.accept('!')) return { kind: 'not', operand: scanner.nested(primary) };
    if (scanner.accept('(')) {
      const inner = either();
      scanner.expect(')');
      return inner;
    }
    if (scanner.token === ']]') throw scanner.unexpected();
    const left = words.word();
    const operator = scanner.token;
    if (operator === '=~' || BINARY_TEST.test(operator)) {
      scanner.take(operator);
      return { kind: 'binary', operator, left, right: operator === '=~' ? words.regularExpression() : words.word() };
    }
    if (UNARY_TEST.test(left.source) && operator !== ']]') {
      return { kind: 'unary', operator: left.source, operand: words.word() };
    }
    return { kind: 'unary', operator: '-n', operand: left };
  }

  const condition = either();
  scanner.take(/\s*/y);
  scanner.expect(']]');
  return condition;
}
