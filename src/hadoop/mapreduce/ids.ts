import { Enum } from '../../java/library/lang/Enum.ts';
import { IllegalArgumentException } from '../../java/library/lang/exceptions.ts';
import { Comparable } from '../../java/library/lang/interfaces.ts';
import { defineClass } from '../../java/runtime/classes.ts';
import { compareStrings, hashOfString } from '../../java/runtime/objects.ts';
import { attemptIdOf, padded, taskIdOf } from '../execution/names.ts';

export class TaskType extends Enum {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.TaskType');
  }

  static readonly MAP = new TaskType('MAP');
  static readonly REDUCE = new TaskType('REDUCE');
  static readonly JOB_SETUP = new TaskType('JOB_SETUP');
  static readonly JOB_CLEANUP = new TaskType('JOB_CLEANUP');
  static readonly TASK_CLEANUP = new TaskType('TASK_CLEANUP');
}

const typeOf = (type: TaskType | boolean): TaskType =>
  type instanceof TaskType ? type : type ? TaskType.MAP : TaskType.REDUCE;

function partsOf(pattern: RegExp, text: string, kind: string): string[] {
  const match = pattern.exec(text);
  if (!match) throw new IllegalArgumentException(`${kind} string : ${text} is not properly formed`);
  return match.slice(1);
}

export abstract class ID extends Comparable<ID> {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.ID');
  }

  constructor(protected readonly id: number) {
    super();
  }

  /** The last number in the id. */
  getId(): number {
    return this.id;
  }

  abstract override toString(): string;

  compareTo(other: ID): number {
    return compareStrings(this.toString(), other.toString());
  }

  equals(other: unknown): boolean {
    return other instanceof ID && this.toString() === other.toString();
  }

  hashCode(): number {
    return hashOfString(this.toString());
  }
}

/** Names a job, as in `job_1700000000000_0001`. */
export class JobID extends ID {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.JobID');
  }

  readonly #cluster: string;

  constructor(cluster = '', id = 0) {
    super(id);
    this.#cluster = cluster;
  }

  static forName(text: string): JobID {
    const [cluster, id] = partsOf(/^job_([^_]*)_(\d+)$/, text, 'JobId');
    return new this(cluster, Number(id));
  }

  getJtIdentifier(): string {
    return this.#cluster;
  }

  toString(): string {
    return `job_${this.#cluster}_${padded(this.id, 4)}`;
  }
}

type TaskParts = [job: JobID, type: TaskType | boolean, id: number];
type SpeltTaskParts = [cluster: string, job: number, type: TaskType | boolean, id: number];

/** Names one map or reduce task of a job. */
export class TaskID extends ID {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.TaskID');
  }

  readonly #job: JobID;
  readonly #type: TaskType;

  constructor(...parts: [] | TaskParts | SpeltTaskParts) {
    const [job = new JobID(), type = TaskType.REDUCE, id = 0] =
      parts.length === 4 ? [new JobID(parts[0], parts[1]), parts[2], parts[3]] : parts;
    super(id);
    this.#job = job;
    this.#type = typeOf(type);
  }

  static forName(text: string): TaskID {
    const [cluster, job, type, id] = partsOf(/^task_([^_]*)_(\d+)_([mr])_(\d+)$/, text, 'TaskId');
    return new this(cluster, Number(job), type === 'm', Number(id));
  }

  getJobID(): JobID {
    return this.#job;
  }

  getTaskType(): TaskType {
    return this.#type;
  }

  isMap(): boolean {
    return this.#type === TaskType.MAP;
  }

  toString(): string {
    return taskIdOf(this.#job.toString(), this.isMap() ? 'map' : 'reduce', this.id);
  }
}

/** Names one try at a task. */
export class TaskAttemptID extends ID {
  static {
    defineClass(this, 'org.apache.hadoop.mapreduce.TaskAttemptID');
  }

  readonly #task: TaskID;

  constructor(...parts: [] | [task: TaskID, id: number] | [...SpeltTaskParts, id: number]) {
    const [task = new TaskID(), id = 0] =
      parts.length === 5 ? [new TaskID(parts[0], parts[1], parts[2], parts[3]), parts[4]] : parts;
    super(id);
    this.#task = task;
  }

  static forName(text: string): TaskAttemptID {
    const [task, id] = partsOf(/^attempt(_[^_]*_\d+_[mr]_\d+)_(\d+)$/, text, 'TaskAttemptId');
    return new this(TaskID.forName(`task${task}`), Number(id));
  }

  getTaskID(): TaskID {
    return this.#task;
  }

  getJobID(): JobID {
    return this.#task.getJobID();
  }

  getTaskType(): TaskType {
    return this.#task.getTaskType();
  }

  isMap(): boolean {
    return this.#task.isMap();
  }

  toString(): string {
    return attemptIdOf(this.#task.toString(), this.id);
  }
}
