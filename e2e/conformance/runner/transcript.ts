// A transcript is a run of terminal commands as text. The format is in ../README.md.

export interface Step {
  readonly comments: readonly string[];
  command: string;
  readonly result: string[];
}

export interface Outcome {
  readonly stdout: string;
  readonly stderr: string;
  readonly status: number;
}

/** Returns the steps of a transcript: the comments above each command, the command, and its recorded result. */
export function parse(text: string): Step[] {
  const steps: Step[] = [];
  let comments: string[] = [];
  for (const line of text.split('\n')) {
    if (line.startsWith('$ ')) {
      steps.push({ comments, command: line.slice(2), result: [] });
      comments = [];
    } else if (line.startsWith('>')) steps.at(-1)!.command += `\n${line.slice(2)}`;
    else if (line === '' || line.startsWith('#')) comments.push(line);
    else steps.at(-1)!.result.push(line);
  }
  return steps;
}

export function render(steps: readonly Step[]): string {
  const lines = steps.flatMap(({ comments, command, result }) => [
    ...comments,
    ...command.split('\n').map((line, index) => prefix(index ? '>' : '$', line)),
    ...result,
  ]);
  return `${lines.join('\n')}\n`;
}

/** The lines that record what one command did. */
export function describe({ stdout, stderr, status }: Outcome): string[] {
  return [...quote('|', stdout), ...quote('!', stderr), ...(status === 0 ? [] : [`? ${status}`])];
}

const prefix = (mark: string, line: string): string => (line ? `${mark} ${line}` : mark);

const escape = (line: string): string =>
  line.replace(/[\x00-\x08\x0b-\x1f\x7f]/g, (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, '0')}`);

function quote(mark: string, text: string): string[] {
  const lines = text.split('\n');
  const unfinished = lines.pop();
  if (unfinished) lines.push(unfinished);
  return [...lines.map((line) => prefix(mark, escape(line))), ...(unfinished ? ['\\ no newline'] : [])];
}
