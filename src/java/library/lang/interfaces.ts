import { defineInterface } from '../../runtime/classes.ts';

export abstract class Comparable<Other> {
  static {
    defineInterface(this, 'java.lang.Comparable', { functional: 'compareTo', recognisedBy: ['compareTo'] });
  }

  abstract compareTo(other: Other): number;
}

export abstract class Runnable {
  static {
    defineInterface(this, 'java.lang.Runnable', { functional: 'run' });
  }

  abstract run(): void;
}

export abstract class AutoCloseable {
  static {
    defineInterface(this, 'java.lang.AutoCloseable', { functional: 'close' });
  }

  abstract close(): void;
}

export abstract class Cloneable {
  static {
    defineInterface(this, 'java.lang.Cloneable');
  }
}
