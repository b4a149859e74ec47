import { findClass } from '../../java/launcher/findClass.ts';
import { IOException } from '../../java/library/io/exceptions.ts';
import { type Class, defineClass, instantiate, isSubtype } from '../../java/runtime/classes.ts';

/** An exception that a server threw, of which only the class's name and the message arrive. */
export class RemoteException extends IOException {
  static {
    defineClass(this, 'org.apache.hadoop.ipc.RemoteException');
  }

  readonly #className: string;

  constructor(className: string, message: string) {
    super(message);
    this.#className = className;
  }

  getClassName(): string {
    return this.#className;
  }

  /** The exception as its own class, if that is one of those given or none are. Otherwise this one. */
  unwrapRemoteException(...wanted: Class[]): IOException {
    const type = findClass(this.#className);
    if (!type || !isSubtype(type, IOException) || (wanted.length > 0 && !wanted.includes(type))) return this;
    return instantiate(type as Class<IOException>, this.getMessage()).initCause(this);
  }

  override toString(): string {
    return `org.apache.hadoop.ipc.RemoteException(${this.#className}): ${this.getMessage()}`;
  }
}
