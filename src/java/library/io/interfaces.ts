import { defineInterface } from '../../runtime/classes.ts';
import { AutoCloseable } from '../lang/interfaces.ts';

export abstract class Closeable extends AutoCloseable {
  static {
    defineInterface(this, 'java.io.Closeable', { functional: 'close' });
  }
}

export abstract class Flushable {
  static {
    defineInterface(this, 'java.io.Flushable', { functional: 'flush' });
  }

  abstract flush(): void;
}

export abstract class Serializable {
  static {
    defineInterface(this, 'java.io.Serializable');
  }
}
