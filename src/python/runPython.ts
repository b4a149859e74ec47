// The part of a confined worker that runs Python. It is fetched with the first such program.
import { toBytes } from '../platform/bytes.ts';
import { beginProgram, type Program, system } from '../platform/program.ts';
import { host, remote } from '../platform/remote.ts';
import { Interpreter } from './Interpreter.ts';
import { LabFiles } from './LabFiles.ts';
import { PYTHON, PYTHON_FILES, TERMINALS, type Terminals } from './protocol.ts';
import { StandardLibrary } from './StandardLibrary.ts';

/** What a shell reports for a process that aborted. */
const CRASHED = 134;

let interpreter: Interpreter | undefined;
let library: StandardLibrary | undefined;

/** Returns the exit status. */
export function runPython(program: Program): number {
  beginProgram(program);
  try {
    library ??= new StandardLibrary(system.asset(PYTHON_FILES.library)!);
    interpreter ??= new Interpreter();
    const terminals = remote<Terminals>(TERMINALS).areAttached();
    new LabFiles(interpreter.runtime, library, terminals).mount();
    // The lab's terminal edits each line itself, which only the basic prompt leaves to it.
    const environment = terminals[0] ? { ...program.environment, PYTHON_BASIC_REPL: '1' } : program.environment;
    const status = interpreter.run([PYTHON, ...program.args], environment);
    if (interpreter.hasGrown) interpreter = undefined;
    return status;
  } catch (error) {
    interpreter = undefined;
    host().print(2, toBytes(`Fatal Python error: ${String(error)}\n`));
    return CRASHED;
  }
}
