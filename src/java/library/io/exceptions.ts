import { defineClass } from '../../runtime/classes.ts';
import { Exception, RuntimeException } from '../lang/exceptions.ts';

/** Reading or writing failed. A method that lets it pass must say so with `throws`. */
export class IOException extends Exception {
  static {
    defineClass(this, 'java.io.IOException');
  }
}

export class EOFException extends IOException {
  static {
    defineClass(this, 'java.io.EOFException');
  }
}

export class FileNotFoundException extends IOException {
  static {
    defineClass(this, 'java.io.FileNotFoundException');
  }
}

export class InterruptedIOException extends IOException {
  static {
    defineClass(this, 'java.io.InterruptedIOException');
  }
}

export class UnsupportedEncodingException extends IOException {
  static {
    defineClass(this, 'java.io.UnsupportedEncodingException');
  }
}

export class UTFDataFormatException extends IOException {
  static {
    defineClass(this, 'java.io.UTFDataFormatException');
  }
}

export class UncheckedIOException extends RuntimeException {
  static {
    defineClass(this, 'java.io.UncheckedIOException');
  }
}

export class ObjectStreamException extends IOException {
  static {
    defineClass(this, 'java.io.ObjectStreamException');
  }
}

export class InvalidClassException extends ObjectStreamException {
  static {
    defineClass(this, 'java.io.InvalidClassException');
  }
}

export class NotSerializableException extends ObjectStreamException {
  static {
    defineClass(this, 'java.io.NotSerializableException');
  }
}

export class StreamCorruptedException extends ObjectStreamException {
  static {
    defineClass(this, 'java.io.StreamCorruptedException');
  }
}
