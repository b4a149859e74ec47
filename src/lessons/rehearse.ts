// Plays a lesson as students would, to prove that its checks tell right from wrong.
import type { Machine } from '../engine/bootMachine.ts';
import type { Shell } from '../shell/Shell.ts';
import { examineStep } from './checks/examineStep.ts';
import { inFolder } from './checks/programCheck.ts';
import type { Complaint } from './checks/verdicts.ts';
import { editsOf, type Lesson, type Step } from './Lesson.ts';
import { runIn, type Scratch, writeFiles } from './machines.ts';
import { prepare } from './prepare.ts';

/** Resolves to what a student with each wrong answer is told. Rejects with the lesson's first fault. */
export async function rehearse(lesson: Lesson, scratch: Scratch): Promise<string[]> {
  const hasWrongAnswer = (step: Step): boolean =>
    step.wrong !== undefined || Object.keys(editsOf(lesson, step, 'wrong')).length > 0;
  const pitfalls = lesson.steps.filter(hasWrongAnswer);
  if (pitfalls.length === 0) throw new Error('no step has a wrong answer');

  await scratch(async (machine) => (await Understudy.start(machine, lesson, scratch)).solveAll());
  const complaints: string[] = [];
  for (const step of pitfalls) {
    complaints.push(await scratch(async (machine) => (await Understudy.start(machine, lesson, scratch)).stumble(step)));
  }
  return complaints;
}

const faultIn = ({ title }: Step, fault: string): Error => new Error(`step "${title}": ${fault}`);

/** Stands in for a student, on a machine of its own. */
class Understudy {
  readonly #shell: Shell;

  static async start(machine: Machine, lesson: Lesson, scratch: Scratch): Promise<Understudy> {
    await prepare(machine, lesson);
    const understudy = new Understudy(machine, lesson, scratch);
    await runIn(understudy.#shell, inFolder(lesson, ''));
    return understudy;
  }

  private constructor(
    private readonly machine: Machine,
    private readonly lesson: Lesson,
    private readonly scratch: Scratch,
  ) {
    this.#shell = machine.newShell();
  }

  async solveAll(): Promise<void> {
    for (const step of this.lesson.steps) {
      const passesUntouched = step.checks.length > 0 && (await this.#examine(step)) === undefined;
      if (passesUntouched) throw faultIn(step, 'its checks pass before the student has done anything');
      await this.#solve(step);
      const complaint = await this.#examine(step);
      if (complaint !== undefined) throw faultIn(step, `the solution fails. ${complaint}`);
    }
  }

  /** Gets as far as the step, and gives its wrong answer. Resolves to the complaint. */
  async stumble(step: Step): Promise<string> {
    const { steps, folder } = this.lesson;
    for (const earlier of steps.slice(0, steps.indexOf(step))) await this.#solve(earlier);
    const edits = { ...editsOf(this.lesson, step, 'solution'), ...editsOf(this.lesson, step, 'wrong') };
    if (step.edit.length > 0) await writeFiles(this.machine.lab, folder, edits);
    await runIn(this.#shell, [...step.commands.map(({ line }) => line), step.wrong ?? ''].join('\n'));
    const complaint = await this.#examine(step);
    if (complaint === undefined) throw faultIn(step, 'the wrong answer passes');
    return complaint;
  }

  async #solve(step: Step): Promise<void> {
    const { lesson, machine } = this;
    if (step.edit.length > 0) await writeFiles(machine.lab, lesson.folder, editsOf(lesson, step, 'solution'));
    const solution = step.solution === undefined ? [] : [{ line: step.solution, fails: false }];
    for (const { line, fails } of [...step.commands, ...solution]) {
      const failure = await runIn(this.#shell, line);
      if (fails && failure === undefined) throw faultIn(step, `"${line}" should fail, but works`);
      if (!fails && failure !== undefined) throw faultIn(step, `"${line}" fails. ${failure}`);
    }
  }

  #examine(step: Step): Promise<Complaint> {
    const { machine, lesson, scratch } = this;
    return examineStep(step, { lab: machine.lab, lesson, scratch });
  }
}
