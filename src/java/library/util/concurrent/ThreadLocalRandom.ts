import { perProgram } from '../../../../platform/program.ts';
import { defineClass } from '../../../runtime/classes.ts';
import { UnsupportedOperationException } from '../../lang/exceptions.ts';
import { Random } from '../Random.ts';

export class ThreadLocalRandom extends Random {
  static {
    defineClass(this, 'java.util.concurrent.ThreadLocalRandom');
  }

  static readonly current = perProgram(() => new ThreadLocalRandom());

  override setSeed(): never {
    throw new UnsupportedOperationException();
  }
}
