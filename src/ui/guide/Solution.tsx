import { structuredPatch } from 'diff';
import { type ReactNode, use, useCallback } from 'react';
import { editsOf, type Step } from '../../lessons/Lesson.ts';
import { toText } from '../../platform/bytes.ts';
import { engine } from '../engine/engine.ts';
import { useEngine } from '../engine/useEngine.ts';
import { CommandButton, LessonContext } from './Prose.tsx';

const DIFF_OPTIONS = { context: 2, ignoreWhitespace: true };

export default function Solution({ step }: { readonly step: Step }): ReactNode {
  const lesson = use(LessonContext)!;
  return (
    <section className="solution" aria-label="Solution">
      {Object.entries(editsOf(lesson, step, 'solution')).map(([name, text]) => (
        <Changes key={name} name={name} path={`${lesson.folder}/${name}`} solved={text} />
      ))}
      {step.solution && <CommandButton command={step.solution.trimEnd()} />}
    </section>
  );
}

/** From the student's file, as it is now, to the solution. It is theirs to type. */
function Changes({ name, path, solved }: Readonly<Record<'name' | 'path' | 'solved', string>>): ReactNode {
  const own = useEngine(useCallback(() => textAt(path), [path]));
  if (own === undefined) return null;
  const { hunks } = structuredPatch(name, name, own, solved, '', '', DIFF_OPTIONS);
  return (
    <figure>
      <figcaption>{hunks.length > 0 ? name : `${name} matches the solution.`}</figcaption>
      {hunks.map(({ oldStart, lines }) => (
        <pre key={oldStart} className="diff" tabIndex={0}>
          {unindented(lines).map((line, index) => (
            <DiffLine key={index} line={line} />
          ))}
        </pre>
      ))}
    </figure>
  );
}

/** The pane is narrow. Each line starts with its mark: +, - or a space. */
function unindented(lines: readonly string[]): string[] {
  const indent = Math.min(...lines.map((line) => line.slice(1).search(/\S/)).filter((depth) => depth >= 0));
  return lines.map((line) => line[0] + line.slice(1 + indent));
}

function DiffLine({ line }: { readonly line: string }): ReactNode {
  const text = line.slice(1);
  if (line.startsWith('+')) return <ins>{text}</ins>;
  if (line.startsWith('-')) return <del>{text}</del>;
  return line.startsWith(' ') && <span>{text}</span>;
}

async function textAt(path: string): Promise<string> {
  return (await engine.disk.kindOf(path)) === 'file' ? toText((await engine.disk.read(path)).bytes) : '';
}
