import crc32c from 'crc-32/crc32c.js';
import { defineClass } from '../../../runtime/classes.ts';
import { RunningChecksum } from './Checksum.ts';

export class CRC32C extends RunningChecksum {
  static {
    defineClass(this, 'java.util.zip.CRC32C');
  }

  constructor() {
    super(crc32c.buf);
  }
}
