import { defineClass } from '../../../runtime/classes.ts';
import { IOException } from '../../io/exceptions.ts';
import { IllegalArgumentException } from '../../lang/exceptions.ts';

export class CharacterCodingException extends IOException {
  static {
    defineClass(this, 'java.nio.charset.CharacterCodingException');
  }
}

export class IllegalCharsetNameException extends IllegalArgumentException {
  static {
    defineClass(this, 'java.nio.charset.IllegalCharsetNameException');
  }
}

export class UnsupportedCharsetException extends IllegalArgumentException {
  static {
    defineClass(this, 'java.nio.charset.UnsupportedCharsetException');
  }
}

export class MalformedInputException extends CharacterCodingException {
  static {
    defineClass(this, 'java.nio.charset.MalformedInputException');
  }

  constructor(inputLength: number) {
    super(`Input length = ${inputLength}`);
  }
}

export class UnmappableCharacterException extends CharacterCodingException {
  static {
    defineClass(this, 'java.nio.charset.UnmappableCharacterException');
  }

  constructor(inputLength: number) {
    super(`Input length = ${inputLength}`);
  }
}
