import { defineClass, defineInterface } from '../../../runtime/classes.ts';
import { Enum } from '../../lang/Enum.ts';

export abstract class OpenOption {
  static {
    defineInterface(this, 'java.nio.file.OpenOption');
  }
}

export abstract class CopyOption {
  static {
    defineInterface(this, 'java.nio.file.CopyOption');
  }
}

export class StandardOpenOption extends Enum {
  static {
    defineClass(this, 'java.nio.file.StandardOpenOption', [OpenOption]);
  }

  static readonly READ = new StandardOpenOption('READ');
  static readonly WRITE = new StandardOpenOption('WRITE');
  static readonly APPEND = new StandardOpenOption('APPEND');
  static readonly TRUNCATE_EXISTING = new StandardOpenOption('TRUNCATE_EXISTING');
  static readonly CREATE = new StandardOpenOption('CREATE');
  static readonly CREATE_NEW = new StandardOpenOption('CREATE_NEW');
  static readonly DELETE_ON_CLOSE = new StandardOpenOption('DELETE_ON_CLOSE');
  static readonly SPARSE = new StandardOpenOption('SPARSE');
  static readonly SYNC = new StandardOpenOption('SYNC');
  static readonly DSYNC = new StandardOpenOption('DSYNC');
}

export class StandardCopyOption extends Enum {
  static {
    defineClass(this, 'java.nio.file.StandardCopyOption', [CopyOption]);
  }

  static readonly REPLACE_EXISTING = new StandardCopyOption('REPLACE_EXISTING');
  static readonly COPY_ATTRIBUTES = new StandardCopyOption('COPY_ATTRIBUTES');
  static readonly ATOMIC_MOVE = new StandardCopyOption('ATOMIC_MOVE');
}

export class LinkOption extends Enum {
  static {
    defineClass(this, 'java.nio.file.LinkOption', [OpenOption, CopyOption]);
  }

  static readonly NOFOLLOW_LINKS = new LinkOption('NOFOLLOW_LINKS');
}
