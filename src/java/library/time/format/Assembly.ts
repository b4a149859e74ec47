import { IllegalArgumentException } from '../../lang/exceptions.ts';
import { patternTokens } from '../../util/dates/patternTokens.ts';
import { type Element, literal, optional, sequence } from './elements.ts';
import { elementFor } from './patternLetters.ts';

/** Collects elements, and the optional sections around them. */
export class Assembly {
  /** The elements so far, and after them those of each section that is still open. */
  readonly #sections: Element[][] = [[]];

  appendPattern(pattern: string): this {
    const unterminated = (): Error =>
      new IllegalArgumentException(`Pattern ends with an incomplete string literal: ${pattern}`);
    for (const token of patternTokens(pattern, unterminated, '[]')) {
      if ('literal' in token) this.add(literal(token.literal));
      else if (token.letter === '[') this.optionalStart();
      else if (token.letter === ']') this.optionalEnd();
      else this.add(elementFor(token.letter, token.count));
    }
    return this;
  }

  optionalStart(): this {
    this.#sections.push([]);
    return this;
  }

  optionalEnd(): this {
    if (this.#sections.length === 1)
      throw new IllegalArgumentException('Pattern invalid as it contains ] without previous [');
    return this.add(optional(sequence(this.#sections.pop()!)));
  }

  add(element: Element): this {
    this.#sections.at(-1)!.push(element);
    return this;
  }

  finish(): Element {
    while (this.#sections.length > 1) this.optionalEnd();
    return sequence([...this.#sections[0]]);
  }
}
