import { defineClass } from '../../../runtime/classes.ts';
import { IllegalArgumentException } from '../../lang/exceptions.ts';

export class IllegalFormatException extends IllegalArgumentException {
  static {
    defineClass(this, 'java.util.IllegalFormatException');
  }
}

export class DuplicateFormatFlagsException extends IllegalFormatException {
  static {
    defineClass(this, 'java.util.DuplicateFormatFlagsException');
  }
}

export class FormatFlagsConversionMismatchException extends IllegalFormatException {
  static {
    defineClass(this, 'java.util.FormatFlagsConversionMismatchException');
  }
}

export class IllegalFormatCodePointException extends IllegalFormatException {
  static {
    defineClass(this, 'java.util.IllegalFormatCodePointException');
  }
}

export class IllegalFormatConversionException extends IllegalFormatException {
  static {
    defineClass(this, 'java.util.IllegalFormatConversionException');
  }
}

export class IllegalFormatFlagsException extends IllegalFormatException {
  static {
    defineClass(this, 'java.util.IllegalFormatFlagsException');
  }
}

export class IllegalFormatPrecisionException extends IllegalFormatException {
  static {
    defineClass(this, 'java.util.IllegalFormatPrecisionException');
  }
}

export class IllegalFormatWidthException extends IllegalFormatException {
  static {
    defineClass(this, 'java.util.IllegalFormatWidthException');
  }
}

export class MissingFormatArgumentException extends IllegalFormatException {
  static {
    defineClass(this, 'java.util.MissingFormatArgumentException');
  }
}

export class MissingFormatWidthException extends IllegalFormatException {
  static {
    defineClass(this, 'java.util.MissingFormatWidthException');
  }
}

export class UnknownFormatConversionException extends IllegalFormatException {
  static {
    defineClass(this, 'java.util.UnknownFormatConversionException');
  }
}
