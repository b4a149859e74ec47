import { defineClass } from '../../../runtime/classes.ts';
import { IOException } from '../../io/exceptions.ts';
import { Exception } from '../../lang/exceptions.ts';

export class ZipException extends IOException {
  static {
    defineClass(this, 'java.util.zip.ZipException');
  }
}

export class DataFormatException extends Exception {
  static {
    defineClass(this, 'java.util.zip.DataFormatException');
  }
}
