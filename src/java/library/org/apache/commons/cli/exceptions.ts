import { defineClass } from '../../../../../runtime/classes.ts';
import { Exception } from '../../../../lang/exceptions.ts';

export class ParseException extends Exception {
  static {
    defineClass(this, 'org.apache.commons.cli.ParseException');
  }
}

export class MissingArgumentException extends ParseException {
  static {
    defineClass(this, 'org.apache.commons.cli.MissingArgumentException');
  }
}

export class MissingOptionException extends ParseException {
  static {
    defineClass(this, 'org.apache.commons.cli.MissingOptionException');
  }
}

export class UnrecognizedOptionException extends ParseException {
  static {
    defineClass(this, 'org.apache.commons.cli.UnrecognizedOptionException');
  }
}
