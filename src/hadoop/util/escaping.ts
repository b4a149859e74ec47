// Lists in which a backslash protects a separator, as in the setting that holds a job's input paths.
import { IllegalArgumentException } from '../../java/library/lang/exceptions.ts';

/** Keeps the escapes, and drops empty pieces at the end. */
export function splitEscaped(text: string, escape: string | null, separator: string): string[] {
  const pieces = [''];
  let isEscaped = false;
  for (const character of text) {
    if (character === separator && !isEscaped) pieces.push('');
    else pieces[pieces.length - 1] += character;
    isEscaped = !isEscaped && character === escape;
  }
  while (pieces.at(-1) === '') pieces.pop();
  return pieces;
}

export function addEscapes(text: string, escape: string, special: string): string {
  return Array.from(text, (each) => (each === escape || special.includes(each) ? escape + each : each)).join('');
}

export function removeEscapes(text: string, escape: string, special: string): string {
  const refuse = (problem: string): never => {
    throw new IllegalArgumentException(`Illegal escaped string ${text}${problem}`);
  };
  let result = '';
  for (let index = 0; index < text.length; index++) {
    if (text[index] === escape) {
      if (++index === text.length) refuse(`, not expecting ${escape} in the end.`);
      if (!(escape + special).includes(text[index])) refuse(` unescaped ${escape} at ${index - 1}`);
    } else if (special.includes(text[index])) {
      refuse(` unescaped ${text[index]} at ${index}`);
    }
    result += text[index];
  }
  return result;
}
